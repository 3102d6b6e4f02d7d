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
    let room = [system.cgroup_limits(), own_group]
        .into_iter()
        .flatten()
        .map(|group| group.total_memory.saturating_sub(group.rss));
    // Where /proc cannot be read, the machine seems to have no memory at all.
    let machine = (system.total_memory() > 0).then(|| system.available_memory());
    room.chain(machine).min()
}

/// Other systems page to disk, or refuse the allocation.
#[cfg(not(target_os = "linux"))]
pub fn available() -> Option<u64> {
    None
}
