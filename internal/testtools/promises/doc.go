// Package promises holds the tests of what each release promises, and no code:
//
//  1. A program written against a release keeps working. testdata/surface.txt
//     records every released name, and a test fails if one goes or changes.
//  2. A database made by a release opens, whole, in every later one.
//     testdata/releases has a dump from each, with the input that it came from.
//
// The tests build the program and use it from outside, so they can record any
// checkout. See docs/releasing.md.
package promises
