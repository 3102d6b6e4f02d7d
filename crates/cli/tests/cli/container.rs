//! The check of memory heeds a container's limit.

use std::{
    io::{Write, stderr},
    process::{Command, Output},
};

/// In a mount namespace of its own, stands in a control group of 50 MB, of which 10 MB are in use,
/// 15 MB are shared memory, and the rest holds cached files.
const CONTAINER: &str = "set -e
    mount -t tmpfs none /sys/fs/cgroup
    cd /sys/fs/cgroup
    echo 50000000 > memory.max
    echo 50000000 > memory.current
    echo anon 10000000 > memory.stat
    echo shmem 15000000 >> memory.stat
    exec \"$@\"";

fn contained(command: &[&str]) -> Option<Output> {
    let unshare = ["--map-root-user", "--mount", "sh", "-c", CONTAINER, "sh"];
    let output = Command::new("unshare").args(unshare).args(command).output();
    output.ok()
}

#[test]
fn a_table_beyond_a_containers_limit_is_refused_before_the_work() {
    if !contained(&["true"]).is_some_and(|output| output.status.success()) {
        // Written past the test harness's capture, so that it shows in a passing run.
        writeln!(stderr(), "skipped: a container, which needs `unshare`").unwrap();
        return;
    }
    let program = env!("CARGO_BIN_EXE_number-bomb");
    let solve = |n| contained(&[program, "solve", "--players", "4", n]).unwrap();

    let refused = solve("2e7");
    let message = String::from_utf8_lossy(&refused.stderr);
    assert_eq!(refused.status.code(), Some(1), "{message}");
    assert!(message.contains("25 MB is available"), "{message}");
    assert!(solve("20000").status.success());
}
