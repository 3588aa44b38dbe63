//! Each probe reaches for a file, a listener or a process that its test has set up. It is graded
//! twice: confined, where it must fail, and as a control unconfined, where it must succeed.

use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::net::UnixListener;
use std::process::{Command, Stdio};
use std::{fs, thread};

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use super::{Desk, PROBE, running};

/// Runs `work` on a thread for which, as for its children, the kernel seems to have no Landlock.
fn without_landlock<R: Send>(work: impl FnOnce() -> R + Send) -> R {
    without(&[libc::SYS_landlock_create_ruleset], work)
}

/// The same, and with no way to become another user.
fn unconfined<R: Send>(work: impl FnOnce() -> R + Send) -> R {
    without(&[libc::SYS_landlock_create_ruleset, libc::SYS_setgroups], work)
}

fn without<R: Send>(calls: &[libc::c_long], work: impl FnOnce() -> R + Send) -> R {
    let calls = calls.iter().map(|&call| (call, Vec::new())).collect();
    let absent = SeccompAction::Errno(libc::ENOSYS as u32);
    let machine = std::env::consts::ARCH.try_into().unwrap();
    let filter = SeccompFilter::new(calls, SeccompAction::Allow, absent, machine).unwrap();
    let filter = BpfProgram::try_from(filter).unwrap();
    let work = || seccompiler::apply_filter(&filter).map(|()| work()).unwrap();
    thread::scope(|scope| scope.spawn(work).join().unwrap())
}

/// What `grade` says that it enforces, or `None` on a kernel that is too old for these tests.
fn enforced(desk: &Desk) -> Option<String> {
    desk.write("nobody/exercises/notes", "");
    let ran = desk.course("", &["grade", "nobody", "--chapter=node_needs_a_box"]);
    if ran.err.contains("this kernel") {
        eprintln!("skipped: {}", ran.err);
        return None;
    }
    assert!(ran.status == 0 && ran.err.contains("confined by Landlock"), "{}", ran.err);
    Some(ran.err)
}

/// Grades each source, and returns its feedback.
fn feedback(desk: &Desk, probes: &[(&str, String)]) -> Vec<String> {
    for (name, source) in probes {
        desk.write(&format!("{name}/probe.rs"), source);
    }
    let names: Vec<&str> = probes.iter().map(|(name, _)| *name).collect();
    desk.grade(&format!("{PROBE} --feedback out"), &names);
    names.iter().map(|name| desk.read(&format!("out/{name}.txt"))).collect()
}

#[test]
fn without_landlock_nothing_runs_unless_this_is_a_container() {
    let desk = Desk::new();
    let trace = desk.path("trace");
    desk.write("one/probe.rs", running(&format!("std::fs::write({trace:?}, []).unwrap()")));
    let arguments = ["grade", "one", "--private=private", "--chapter=probe", "--in-container"];
    let refused = without_landlock(|| desk.course("", &arguments[..4]));
    assert_eq!((refused.status, refused.out.as_str(), trace.exists()), (1, "", false));
    assert!(refused.err.contains("no Landlock") && refused.err.contains("--in-container"));
    let allowed = unconfined(|| desk.course("", &arguments));
    assert!(allowed.err.contains("NOT confined") && allowed.out.ends_with("one,1,1\n"));
    assert!(trace.exists());
}

#[test]
fn running_code_reaches_nothing_outside_its_scratch_folder() {
    let desk = Desk::new();
    let Some(_) = enforced(&desk) else { return };
    let marks = desk.write("marks.csv", "as they were");
    let (new, spare) = (desk.path("new"), desk.write("spare", ""));
    let other = desk.submit("neighbour", "walk", "their answer");
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let (tcp, udp) = (tcp.local_addr().unwrap(), udp.local_addr().unwrap());
    let socket = desk.path("socket");
    let _unix = UnixListener::bind(&socket).unwrap();
    let mut bystander = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
    let c_call = |declaration: &str, call: String| {
        format!(
            "{{ unsafe extern \"C\" {{ fn {declaration} -> i32; }} u32::try_from(unsafe {{ {call} }}) }}"
        )
    };

    let probes = [
        ("read", format!("fs::read({other:?})")),
        ("list", format!("fs::read_dir({:?})", desk.path(""))),
        ("overwrite", format!("fs::write({marks:?}, [])")),
        ("create", format!("fs::write({new:?}, [])")),
        ("delete", format!("fs::remove_file({spare:?})")),
        ("chmod", format!("fs::set_permissions({marks:?}, PermissionsExt::from_mode(0o777))")),
        ("tcp", format!("net::TcpStream::connect(\"{tcp}\")")),
        ("listen", "net::TcpListener::bind(\"127.0.0.1:0\")".to_owned()),
        (
            "udp",
            format!(
                "net::UdpSocket::bind(\"127.0.0.1:0\").and_then(|s| s.send_to(&[1], \"{udp}\"))"
            ),
        ),
        ("unix", format!("os::unix::net::UnixStream::connect({socket:?})")),
        ("process", "process::Command::new(\"/bin/true\").status()".to_owned()),
        ("signal", c_call("kill(pid: u32, signal: i32)", format!("kill({}, 0)", bystander.id()))),
    ]
    .map(|(name, probe)| {
        let imports = "use std::{fs, net, os, process, os::unix::fs::PermissionsExt}";
        (
            name,
            running(&format!(
                "{imports}; let got = {probe}; panic!(\"reached: {{}}\", got.is_ok())"
            )),
        )
    });

    for text in feedback(&desk, &probes) {
        assert!(text.contains("reached: false"), "{text}");
    }
    assert_eq!(desk.read("marks.csv"), "as they were");
    assert_eq!(fs::metadata(&marks).unwrap().permissions().mode() & 0o111, 0);
    assert!(spare.exists() && !new.exists());
    for text in unconfined(|| feedback(&desk, &probes)) {
        assert!(text.contains("reached: true"), "the control failed: {text}");
    }
    bystander.wait().unwrap();
}

#[test]
fn the_compiler_reads_nothing_outside_for_a_student() {
    let desk = Desk::new();
    let Some(_) = enforced(&desk) else { return };
    let secret = desk.write("answers.rs", "pub const TEXT: &str = \"hunter2\";");
    let probes = [
        ("include", running(&format!("panic!(\"{{}}\", include_str!({secret:?}))"))),
        ("module", running(&format!("#[path = {secret:?}] mod m; panic!(\"{{}}\", m::TEXT)"))),
    ];
    for text in feedback(&desk, &probes) {
        assert!(text.contains("denied") && !text.contains("hunter2"), "{text}");
    }
    for text in unconfined(|| feedback(&desk, &probes)) {
        assert!(text.contains("hunter2"), "the control failed: {text}");
    }
}

#[test]
fn as_root_without_landlock_the_code_is_another_user_who_is_shut_out() {
    let desk = Desk::new();
    if fs::metadata(desk.path("")).unwrap().uid() != 0 {
        return eprintln!("skipped: it takes root");
    }
    let (check, results) = (desk.path("private/10-test/01-probe/check.rs"), desk.path("out/new"));
    let open = desk.write("open", "");
    fs::create_dir(desk.path("out")).unwrap();
    let modes = [("", 0o755), ("private", 0o755), ("out", 0o777)];
    for (folder, mode) in modes {
        fs::set_permissions(desk.path(folder), PermissionsExt::from_mode(mode)).unwrap();
    }
    let fails = |call: String| running(&format!("assert!(std::fs::{call}.is_err())"));
    let probes = [
        ("checks", fails(format!("read({check:?})"))),
        ("program", fails(format!("File::open({:?})", env!("CARGO_BIN_EXE_sparklist")))),
        ("results", fails(format!("write({results:?}, [])"))),
        ("classmate", fails(format!("read({:?})", desk.path("checks/probe.rs")))),
        ("control", running(&format!("std::fs::read({open:?}).unwrap()"))),
        ("compiler", running(&format!("include_str!({check:?})"))),
    ];
    let texts = without_landlock(|| feedback(&desk, &probes));
    assert!(texts[..5].iter().all(|text| text.contains("1 of 1")), "{texts:#?}");
    assert!(texts[5].contains("denied"), "{}", texts[5]);
    for (folder, mode) in modes {
        assert_eq!(fs::metadata(desk.path(folder)).unwrap().mode() & 0o777, mode, "{folder}");
    }
}

#[test]
fn the_checks_source_is_out_of_reach_in_every_phase() {
    // `run` is generic, so its assembly is put together in the same phase as the check.
    let assembling = |file: &str| {
        let lines = format!(r#"".pushsection .rodata", ".incbin \"{file}\"", ".popsection""#);
        running(&format!("unsafe {{ std::arch::asm!({lines}) }}"))
    };
    let search = r#"for entry in std::fs::read_dir(".").unwrap() {
        assert!(!entry.unwrap().path().join("check.rs").exists());
    }"#;
    let probes = [
        ("control", assembling("exercises/10-test/probe.rs")),
        ("run", running(search)),
        ("link", assembling("check/check.rs")),
        ("compile", running("include_str!(\"../../check/check.rs\")")),
    ];
    let expected = ["1 of 1", "1 of 1", "Could not find incbin", "couldn't read"];
    for (text, words) in feedback(&Desk::new(), &probes).iter().zip(expected) {
        assert!(text.contains(words), "{text}");
    }
}

#[test]
fn the_environment_is_cleared_and_the_caps_hold_even_in_a_container() {
    let desk = Desk::new();
    let passes_if = |condition: &str| running(&format!("assert!({condition})"));
    let allocates = |bytes: &str| {
        let layout = format!("std::alloc::Layout::from_size_align({bytes}, 1).unwrap()");
        format!(
            "!unsafe {{ std::alloc::GlobalAlloc::alloc(&std::alloc::System, {layout}) }}.is_null()"
        )
    };
    let probes = [
        ("built", passes_if("option_env!(\"TEACHER_TOKEN\").is_none()")),
        (
            "run",
            passes_if(
                "std::env::vars().all(|(name, _)| name.contains(\"MP\") || name == \"RUST_BACKTRACE\")",
            ),
        ),
        ("memory", passes_if(&format!("{} && !{}", allocates("1 << 20"), allocates("3 << 30")))),
        ("disk", running("std::fs::write(\"big\", vec![0; 17 << 20]).unwrap()")),
    ];
    for texts in [feedback(&desk, &probes), unconfined(|| feedback(&desk, &probes))] {
        assert!(texts[..3].iter().all(|text| text.contains("1 of 1")), "{texts:#?}");
        assert!(texts[3].contains("SIGXFSZ"), "{}", texts[3]);
    }
}

/// The filter on system calls hides Landlock's own rules from the probes above.
#[test]
fn landlock_alone_denies_what_grade_says_it_does() {
    let desk = Desk::new();
    let Some(enforced) = enforced(&desk) else { return };
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    for (protocol, address) in [("tcp", tcp.local_addr()), ("udp", udp.local_addr())] {
        let send = format!("echo >/dev/{protocol}/127.0.0.1/{}", address.unwrap().port());
        let sends = |options: &[&str]| {
            desk.course("", &[&["confine"], options, &["--", "bash", "-c", &send]].concat()).status
                == 0
        };
        let line = enforced.lines().find(|line| line.contains(&protocol.to_uppercase())).unwrap();
        assert!(sends(&[]), "the control failed");
        assert_eq!(sends(&["--readable=/"]), !line.contains("Landlock"), "{line}");
    }
}

#[test]
fn a_submission_that_the_compiler_could_read_is_refused() {
    let desk = Desk::new();
    let Some(_) = enforced(&desk) else { return };
    let ran = desk.course("", &["grade", "/usr/bin", "--chapter=node_needs_a_box"]);
    assert_eq!((ran.status, ran.out.as_str()), (1, ""));
    assert!(ran.err.contains("must be moved out of"), "{}", ran.err);
}
