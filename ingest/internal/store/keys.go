package store

import "context"

// SetKeysAside takes off the foreign keys until RestoreKeys, which must come before the commit. It is only for
// tables that this transaction made: no reader can see those yet, and any others would be locked against them.
func (tx *Tx) SetKeysAside(ctx context.Context) error {
	tx.madeTables = true
	tx.run(ctx, "run/set_keys_aside")
	return tx.err
}

// RestoreKeys puts them back, and fails if any row breaks one.
func (tx *Tx) RestoreKeys(ctx context.Context) error {
	tx.run(ctx, "run/restore_keys")
	return tx.err
}
