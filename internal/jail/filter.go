package jail

import (
	"encoding/binary"
	"slices"
	"syscall"

	seccomp "github.com/elastic/go-seccomp-bpf"
	"github.com/elastic/go-seccomp-bpf/arch"
	"golang.org/x/net/bpf"
)

// refused are system calls that no lesson needs.
var refused = []string{
	// These take disk or memory at a stroke, or where no measure of a process shows it.
	"fallocate", "memfd_create", "memfd_secret", "shmget", "msgget", "semget", "mq_open", "io_uring_setup",
	// These are the usual ways at the kernel's faults.
	"bpf", "userfaultfd", "perf_event_open", "add_key", "request_key", "keyctl",
}

// reservesSpace is a bit in the size of FS_IOC_RESVSP and its kin, which are fallocate by another name. No terminal's request has it.
const reservesSpace = 0x10 << 16

// assembleFilter returns the program for bubblewrap's --seccomp.
func assembleFilter() ([]byte, error) {
	native, err := arch.GetInfo("")
	if err != nil {
		return nil, err
	}
	refuse := seccomp.ActionErrno | seccomp.Action(syscall.EOPNOTSUPP)
	policy := seccomp.Policy{DefaultAction: seccomp.ActionAllow, Syscalls: []seccomp.SyscallGroup{{
		Action: refuse,
		Names:  refused,
		NamesWithCondtions: []seccomp.NameWithConditions{
			{Name: "ioctl", Conditions: seccomp.ArgumentConditions{{Argument: 1, Operation: seccomp.BitsSet, Value: reservesSpace}}},
		},
	}}}
	program, err := policy.Assemble()
	if err != nil {
		return nil, err
	}
	// The library lets a 32-bit program's calls through.
	raw, err := bpf.Assemble(slices.Concat([]bpf.Instruction{
		bpf.LoadAbsolute{Off: 4, Size: 4},
		bpf.JumpIf{Cond: bpf.JumpEqual, Val: uint32(native.ID), SkipTrue: 1},
		bpf.RetConstant{Val: uint32(refuse)},
	}, program))
	if err != nil {
		return nil, err
	}
	return binary.Append(nil, binary.NativeEndian, raw)
}
