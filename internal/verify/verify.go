// Package verify runs a project's checks and keeps receipts: evidence that
// they passed on a working tree with exactly this content.
package verify
