//! How much memory a table may take.

/// What Linux can give without swapping, within the limits of this container and of this process's
/// control group. It grants any allocation and kills the process later, so waiting for a failed
/// one would not do.
#[cfg(target_os = "linux")]
pub fn available() -> Option<u64> {
    use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

    let (mut system, pid) = (System::new().ok()?, sysinfo::get_current_pid().ok()?);
    system.refresh_memory();
    let only_this = ProcessesToUpdate::Some(&[pid]);
    system.refresh_processes_specifics(only_this, false, ProcessRefreshKind::nothing());
    let own_group = system.process(pid).and_then(|own| own.cgroup_limits());
    // Not a group's `free_memory`, which counts as taken the cached files that would make way.
    let groups = [
        (system.cgroup_limits(), ROOT_GROUP.into()),
        (own_group, read("/proc/self/cgroup")),
    ];
    let room = groups.into_iter().filter_map(|(limits, paths)| {
        limits.map(|group| {
            group
                .total_memory
                .saturating_sub(group.rss + shared(&paths))
        })
    });
    // Where /proc cannot be read, the machine seems to have no memory at all.
    let machine = (system.total_memory() > 0).then(|| system.available_memory());
    room.chain(machine).min()
}

/// A container's own control group, as `/proc/self/cgroup` would list it in either version.
#[cfg(target_os = "linux")]
const ROOT_GROUP: &str = "1:memory:/\n0::/";

/// The shared memory of the control group that `listing` names, such as its files in `/dev/shm`. It
/// cannot make way as cached files do, and sysinfo's `rss` leaves it out.
#[cfg(target_os = "linux")]
fn shared(listing: &str) -> u64 {
    let of_line = |line: &str| {
        let (mount, key, path) = match line.split_once(':')?.1.split_once(':')? {
            ("", path) => ("/sys/fs/cgroup", "shmem ", path),
            ("memory", path) => ("/sys/fs/cgroup/memory", "total_shmem ", path),
            _ => return None,
        };
        let stat = read(&format!("{mount}{path}/memory.stat"));
        stat.lines()
            .find_map(|line| line.strip_prefix(key)?.parse().ok())
    };
    listing.lines().find_map(of_line).unwrap_or(0)
}

/// A file's text, which is empty if the system has no such file.
#[cfg(target_os = "linux")]
fn read(path: &str) -> String {
    std::fs::read_to_string(path).unwrap_or_default()
}

/// Other systems page to disk, or refuse the allocation.
#[cfg(not(target_os = "linux"))]
pub fn available() -> Option<u64> {
    None
}
