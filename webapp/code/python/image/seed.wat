;; Fixes the hash seed before Python starts, so that every build orders a set of strings alike.
;; The builder ignores PYTHONHASHSEED in its own environment, but links any library that it finds.
(module (@dylink.0 (mem-info (memory 32 0)) (needed "libc.so"))
  (import "env" "memory" (memory 1))
  (import "env" "__memory_base" (global $base i32))
  (import "env" "putenv" (func $putenv (param i32) (result i32)))
  (data (global.get $base) "PYTHONHASHSEED=0\00")
  (func (export "__wasm_call_ctors") (drop (call $putenv (global.get $base)))))
