/**
 * Adds to a finished report: the lines around its evidence, what has changed since an earlier one, and how to fetch more. It
 * reads the input again, since only the finished report tells which lines and sources matter.
 */
package cowbell.analyzer.review;
