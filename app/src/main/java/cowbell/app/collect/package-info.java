/**
 * Fetches logs and objects from a cluster, a node or Kafka, into a folder that {@code diagnose} reads. It only reads. It runs
 * the operator's own {@code kubectl} and {@code ssh}, so that their login plugins, proxies and jump hosts work unasked.
 */
package cowbell.app.collect;
