package main

import "syscall"

func adviseHugePages(room []byte) { _ = syscall.Madvise(room, syscall.MADV_HUGEPAGE) } // it is only advice
