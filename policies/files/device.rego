# METADATA
# description: This writes over a disk or another device, and with it every file on it.
# custom:
#   instead: Work on an image file in a temporary folder, and leave real devices to a person.
#   effects: ["*:device"]
#   match:
#   - "dd if=/dev/zero of=/dev/sda"
#   - "mkfs.ext4 /dev/nvme0n1p1"
#   - "cat image.iso > /dev/sdb"
#   - "diskutil eraseDisk APFS New disk2"
#   not_match:
#   - "dd if=/dev/zero of=/tmp/blob count=1"
#   - "mkfs.ext4 /tmp/disk.img"
#   - "fdisk -l /dev/sda"
#   - "make > /dev/null"
package rules.files.device

deny contains effect if {
	some effect in input.effects
	effect.zone == "device"
	effect.kind in {"write", "truncate", "replace", "delete", "move", "format"}
}
