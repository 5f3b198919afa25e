// Package ingest loads changelogs, and the other kinds of source, into Postgres.
//
// A load is these steps, each a package under internal. Each hands values to the
// next, and none calls back:
//
//	fetch      finds, gets and names the inputs; the lock is taken after it
//	read       says what each input that changed holds
//	guard      refuses what is stale, cut off or at odds with another input
//	conclude   says what each note means, and group which entries are one change
//	store      writes the rows, and derives the rest
//
// The first three share two kinds of value: a source.Input is a file that the load is
// offered, and the ledger is what the database knows of such files.
//
// This package is the run: it calls the steps within one transaction, and records how it ended.
package ingest
