//! The real window, driven under Xvfb.

use std::io::{BufRead, BufReader};
use std::ops::Range;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use x11rb::protocol::xproto::{ClientMessageEvent, ConnectionExt, EventMask};

use crate::common::*;
use crate::{skip, studio};

/// Places of widgets in a window of 1280×720.
const CELLS_ROW: usize = 491;
const ROUGHNESS_ROW: usize = 635;
const SAVE_RECIPE: &str = "1005 396";
const BAKE: &str = "1080 396";
const ADD_BODY: &str = "46 71";
const ADD_RIVER: &str = "135 71";
const SAVE_SCENE: &str = "1005 336";
const BAKE_SCENE: &str = "1130 336";
const PLAN_COLUMNS: Range<usize> = 30..320;
const PLAN_ROWS: Range<usize> = 115..300;

/// As long as a busy machine could need; nothing here is a measure of speed.
const PATIENCE: Duration = Duration::from_secs(120);

struct Desktop {
    project: Project,
    display: String,
    server: Child,
    viewer: Option<Child>,
}

impl Drop for Desktop {
    fn drop(&mut self) {
        for child in self.viewer.iter_mut().chain([&mut self.server]) {
            let _ = child.kill().and_then(|()| child.wait());
        }
    }
}

impl Desktop {
    fn new() -> Option<Self> {
        let project = studio()?;
        if ["Xvfb", "xdotool"].iter().any(|tool| Command::new(tool).arg("-help").output().is_err()) {
            skip("no Xvfb or xdotool");
            return None;
        }
        let mut server = Command::new("Xvfb");
        let mut server = server
            .args(["-displayfd", "1", "-screen", "0", "1280x720x24", "-fbdir"])
            .arg(project.path(""))
            // Or it restarts when the driver's probe disconnects, and drops the window's connection.
            .arg("-noreset")
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let number = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Some(Self { project, display: format!(":{number}"), server, viewer: None })
    }

    fn open(&mut self, flags: &str, scale: &str) {
        let mut command = self.project.command(&format!("view {flags}"));
        self.viewer = Some(
            command
                .env("DISPLAY", &self.display)
                .env_remove("WAYLAND_DISPLAY")
                .env("WINIT_X11_SCALE_FACTOR", scale)
                .stderr(std::fs::File::create(self.project.path("said.txt")).unwrap())
                .spawn()
                .unwrap(),
        );
        self.until("the first picture", |desktop| deviation(&desktop.picture()) > 12.0);
        self.window("windowfocus --sync");
    }

    fn xdotool(&self, line: &str) {
        assert!(
            Command::new("xdotool")
                .args(line.split(' '))
                .env("DISPLAY", &self.display)
                .output()
                .unwrap()
                .status
                .success(),
            "{line}"
        );
    }

    fn window(&self, action: &str) {
        self.xdotool(&format!("search --name ^waterbake$ {action}"));
    }

    /// Asks again and again, since the viewer's own request to shrink the window may come last.
    fn restore_size(&mut self, is_back: impl Fn(&[f64]) -> bool) {
        self.until("the whole window", |desktop| {
            desktop.window("windowsize 1280 720 sleep 0.5");
            is_back(&desktop.picture())
        });
    }

    /// Asks as a window manager would, since Xvfb has none.
    fn close(&self) {
        let (server, _) = x11rb::connect(Some(&self.display)).unwrap();
        let atom = |name: &str| server.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
        let window = server.get_input_focus().unwrap().reply().unwrap().focus;
        let message = ClientMessageEvent::new(32, window, atom("WM_PROTOCOLS"), [atom("WM_DELETE_WINDOW"), 0, 0, 0, 0]);
        server.send_event(false, window, EventMask::NO_EVENT, message).unwrap().check().unwrap();
    }

    fn exit_code(&mut self) -> Option<i32> {
        let start = Instant::now();
        loop {
            if let Some(status) = self.viewer.as_mut().unwrap().try_wait().unwrap() {
                return status.code();
            }
            assert!(start.elapsed() < PATIENCE, "the viewer did not end");
            std::thread::sleep(Duration::from_millis(100));
        }
    }

    /// Down and up at once, since slow frames between them would make it a long press. Wait for its effect before the next.
    fn click(&self, place: &str) {
        self.xdotool(&format!("mousemove {place} sleep 0.4 mousedown 1 mouseup 1 sleep 0.4"));
    }

    /// One byte of each pixel in a part of the screen. The server's file ends with its pixels, as BGRX.
    fn screen(&self, channel: usize, columns: Range<usize>, rows: Range<usize>) -> Vec<f64> {
        let file = self.project.read("Xvfb_screen0");
        let pixels = &file[file.len() - 4 * 1280 * 720..];
        rows.flat_map(|y| columns.clone().map(move |x| f64::from(pixels[4 * (y * 1280 + x) + channel]))).collect()
    }

    fn picture(&self) -> Vec<f64> {
        self.screen(1, 380..620, 150..450)
    }

    /// Moves the slider in this row of the screen most of the way to the right.
    fn slide(&mut self, row: usize) {
        let number = |desktop: &Self| desktop.screen(1, 1198..1230, row - 6..row + 6);
        let old_number = number(self);
        // A slider moves only in a frame that finds the button down.
        self.xdotool(&format!("mousemove 1165 {row} mousedown 1"));
        self.until("the slider's number", |desktop| number(desktop) != old_number);
        self.xdotool("mouseup 1");
        // A frame that finds both the release and the pointer's next move would drag the slider there.
        self.idle();
    }

    /// Opens the editor of lakes and rivers, and returns its plan.
    fn open_editor(&mut self) -> Vec<f64> {
        self.xdotool("key b");
        self.until("the editor's green plan", |desktop| desktop.plan()[0] == 52.0 && desktop.plan()[280] == 52.0);
        self.idle();
        self.plan()
    }

    fn plan(&self) -> Vec<f64> {
        self.screen(1, PLAN_COLUMNS, PLAN_ROWS)
    }

    fn until(&mut self, what: &str, done: impl Fn(&Self) -> bool) {
        let start = Instant::now();
        while !done(self) {
            assert!(self.viewer.as_mut().unwrap().try_wait().unwrap().is_none(), "the viewer ended before {what}");
            assert!(start.elapsed() < PATIENCE, "waited in vain for {what}");
            std::thread::sleep(Duration::from_millis(100));
        }
    }

    /// Waits until the viewer uses no processor time, and so has dealt with every input. It never rests while it plays
    /// or shows the pool: use `settled` then.
    fn idle(&mut self) -> Vec<f64> {
        let stat = format!("/proc/{}/stat", self.viewer.as_ref().unwrap().id());
        let ticks =
            || std::fs::read_to_string(&stat).unwrap().split(' ').skip(13).take(2).collect::<Vec<_>>().join(" ");
        self.until("the viewer's rest", |_| {
            let before = ticks();
            std::thread::sleep(Duration::from_millis(1000));
            before == ticks()
        });
        self.picture()
    }

    fn pause(&mut self) -> Vec<f64> {
        self.xdotool("key space");
        self.idle()
    }

    fn settled(&mut self) -> Vec<f64> {
        self.until("a still picture", |desktop| {
            let before = desktop.picture();
            std::thread::sleep(Duration::from_millis(1200));
            before == desktop.picture()
        });
        self.picture()
    }

    fn changes(&mut self, what: &str, action: impl FnOnce(&mut Self)) {
        let before = self.settled();
        action(self);
        self.until(what, |desktop| distance(&desktop.picture(), &before) > 5.0);
    }
}

#[test]
fn a_slider_changes_the_picture_and_the_buttons_save_and_bake() {
    let Some(mut desktop) = Desktop::new() else { return };
    desktop.open("--preset voronoi", "1");
    desktop.pause();
    desktop.changes("the slider's effect", |desktop| desktop.slide(CELLS_ROW));
    for (button, file) in [(SAVE_RECIPE, "voronoi.toml"), (BAKE, "baked/voronoi.json")] {
        desktop.click(button);
        desktop.until(file, |desktop| desktop.project.path(file).exists());
    }
    let cells = desktop.project.json("baked/voronoi.json")["recipe"]["layers"]["cells"]["cells"].as_u64().unwrap();
    assert!(cells > 10 && desktop.project.text("voronoi.toml").contains(&format!("cells = {cells} # across")));
}

#[test]
fn a_tile_sets_slider_redraws_the_island() {
    let Some(mut desktop) = Desktop::new() else { return };
    desktop.open("--preset tiles-pixel", "1");
    let island = desktop.pause();
    desktop.slide(ROUGHNESS_ROW);
    desktop.until("the rougher shore", |desktop| distance(&desktop.picture(), &island) > 2.0);
}

#[test]
fn closing_the_window_finishes_a_bake_and_reports_its_outcome() {
    for is_blocked in [false, true] {
        let Some(mut desktop) = Desktop::new() else { return };
        // The bake waits for its turn in the folder, so it still runs when the window goes.
        std::fs::create_dir(desktop.project.path("baked")).unwrap();
        let turn = std::fs::File::create(desktop.project.path("baked/.waterbake-lock")).unwrap();
        turn.lock().unwrap();
        desktop.open("--preset voronoi", "1");
        desktop.pause();
        desktop.click(BAKE);
        desktop.idle();
        desktop.close();
        desktop.until("the window's end", |desktop| deviation(&desktop.picture()) == 0.0);
        if is_blocked {
            std::fs::create_dir(desktop.project.path("baked/voronoi.json")).unwrap();
        }
        drop(turn);
        assert_eq!(desktop.exit_code(), Some(is_blocked.into()));
        assert_eq!(desktop.project.run("check baked/voronoi.json").code == 0, !is_blocked);
    }
}

#[test]
fn a_watched_file_reloads_and_a_broken_one_keeps_the_picture() {
    let Some(mut desktop) = Desktop::new() else { return };
    desktop.project.write("real/a.toml", "preset = 'hex'\nframes = 1");
    #[cfg(unix)]
    std::os::unix::fs::symlink("real/a.toml", desktop.project.path("a.toml")).unwrap();
    desktop.open("a.toml --watch", "1");
    desktop.changes("the reload", |desktop| desktop.project.write("a.toml", "preset = 'waves'\nframes = 1"));
    let good = desktop.settled();
    desktop.project.write("a.toml", "preset = 'wavez'");
    let is_red =
        |desktop: &Desktop| distance(&desktop.screen(2, 0..400, 700..720), &desktop.screen(1, 0..400, 700..720)) > 8.0;
    desktop.until("the error", is_red);
    assert!((deviation(&desktop.settled()) / deviation(&good) - 1.0).abs() < 0.15);
}

#[test]
fn the_pool_answers_a_click_and_the_editor_adds_a_body() {
    let Some(mut desktop) = Desktop::new() else { return };
    desktop.open("--scene pool --set pool.figure=0.1,0.1", "1");
    desktop.xdotool("key space");
    desktop.changes("the ripple", |desktop| desktop.click("500 330"));
    desktop.changes("the lake", |desktop| desktop.xdotool("key 3"));
    desktop.idle();
    let two_bodies = desktop.open_editor();
    desktop.click(ADD_BODY);
    desktop.until("the new outline", |desktop| desktop.plan() != two_bodies);
    desktop.click(SAVE_SCENE);
    desktop.until("the scene file", |desktop| desktop.project.path("scene.toml").exists());
    assert!(desktop.project.text("scene.toml").contains("body 3"));
}

#[test]
fn a_river_is_added_and_dragged_and_the_scene_is_baked() {
    let Some(mut desktop) = Desktop::new() else { return };
    desktop.open("--scene lake --set resolution=0.5", "1");
    desktop.pause();
    let lakes = desktop.open_editor();
    desktop.click(ADD_RIVER);
    desktop.until("the river", |desktop| desktop.plan() != lakes);
    desktop.idle();
    let saved_path = |desktop: &mut Desktop| {
        let _ = std::fs::remove_file(desktop.project.path("scene.toml"));
        desktop.click(SAVE_SCENE);
        desktop.until("the scene file", |desktop| desktop.project.path("scene.toml").exists());
        let scene: toml::Table = desktop.project.text("scene.toml").parse().unwrap();
        scene["rivers"][0]["path"].clone().try_into::<Vec<[f64; 3]>>().unwrap()
    };
    let before = saved_path(&mut desktop);

    // Only the handles are white. The lowest is the river's mouth.
    let bottom = desktop.plan().iter().rposition(|green| *green == 255.0).unwrap();
    let (x, y) = (PLAN_COLUMNS.start + bottom % PLAN_COLUMNS.len(), PLAN_ROWS.start + bottom / PLAN_COLUMNS.len() - 2);
    let is_gold = |desktop: &Desktop, x: usize| {
        [2, 0].map(|channel| desktop.screen(channel, x..x + 1, y..y + 1)[0]) == [255.0, 0.0]
    };
    // A press grabs what is under the pointer when the frame starts, so the move must wait for it.
    desktop.xdotool(&format!("mousemove {x} {y} mousedown 1"));
    desktop.until("the held handle", |desktop| is_gold(desktop, x));
    desktop.xdotool(&format!("mousemove {} {y}", x - 20));
    desktop.until("the handle's move", |desktop| is_gold(desktop, x - 20));
    desktop.xdotool("mouseup 1");
    desktop.idle();
    let after = saved_path(&mut desktop);
    assert!(after[..2] == before[..2] && after[2][0] < before[2][0] - 1.0, "{before:?} to {after:?}");

    desktop.click(BAKE_SCENE);
    desktop.until("the bake", |desktop| desktop.project.path("baked/scene.json").exists());
    assert!(desktop.project.text("baked/scene.json").contains("river 1"));
}

#[test]
fn resizing_survives() {
    let Some(mut desktop) = Desktop::new() else { return };
    desktop.open("small/pool.json --size 640x360", "2");
    for scene in ["2", "1"] {
        desktop.xdotool(&format!("key {scene}"));
        // X has no window of 0×0, but at 1×1 the picture beside the panel is.
        for size in ["1 1", "333 217", "641 3", "20000 40", "40 20000"] {
            desktop.window(&format!("windowsize {size} sleep 0.5"));
        }
        desktop.restore_size(|picture| deviation(picture) > 12.0);
        let before = desktop.picture();
        desktop.until("motion after the resizing", |desktop| {
            deviation(&desktop.picture()) > 12.0 && desktop.picture() != before
        });
    }
}

#[test]
fn a_window_too_large_to_draw_prints_no_warning() {
    let Some(mut desktop) = Desktop::new() else { return };
    desktop.open("small/pool.json --scene tile", "1");
    let before = desktop.pause();
    for size in ["20000 40", "40 20000"] {
        // eframe reads the size again within a frame, where the viewer cannot step in. So no frame may be under way.
        desktop.idle();
        desktop.window(&format!("windowsize {size} sleep 1"));
        desktop.restore_size(|picture| picture == before);
    }
    assert!(!desktop.project.text("said.txt").contains("warning"), "{}", desktop.project.text("said.txt"));
}

#[test]
fn a_spring_is_dragged_on_the_plan_and_its_water_follows() {
    let Some(mut desktop) = Desktop::new() else { return };
    let slope = terrain(&desktop.project, [[0.0; 2], [100.0; 2]], 2.0, |x, z| 8.0 - 0.05 * x + 5.0 * (0.25 * z).cos());
    desktop.project.write("a.toml", slope + "[[springs]]\nposition = [20, 38]");
    desktop.open("a.toml", "1");
    desktop.pause();
    desktop.xdotool("key b");
    // Only the handle is white, and only the water is this blue.
    let places_of = |desktop: &Desktop, green: f64| -> Vec<usize> {
        let plan = desktop.screen(1, PLAN_COLUMNS, 70..370);
        (0..plan.len()).filter(|at| plan[*at] == green).collect()
    };
    desktop.until("the stream on the plan", |desktop| {
        places_of(desktop, 102.0).len() > 300 && !places_of(desktop, 255.0).is_empty()
    });
    desktop.idle();
    let (handle, before) = (places_of(&desktop, 255.0)[0], places_of(&desktop, 102.0));
    let (x, y) = (PLAN_COLUMNS.start + handle % PLAN_COLUMNS.len(), 72 + handle / PLAN_COLUMNS.len());
    desktop.xdotool(&format!("mousemove {x} {y} mousedown 1"));
    desktop.until("the held handle", |desktop| places_of(desktop, 255.0).is_empty());
    // The next furrow is 25 m on.
    desktop.xdotool(&format!("mousemove {x} {}", y + 80));
    let middle = |places: &[usize]| places.get(places.len() / 2).map_or(0, |at| at / PLAN_COLUMNS.len());
    desktop.until("the water in the next furrow", |desktop| middle(&places_of(desktop, 102.0)) > middle(&before) + 60);
    desktop.xdotool("mouseup 1");
}
