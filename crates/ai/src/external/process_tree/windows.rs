//! The tree is a job object, which Windows kills when its last handle closes.

use std::io;
use std::process::Command;

use process_wrap::std::{ChildWrapper, CommandWrap, CreationFlags, JobObject, KillOnDrop};

const CREATE_NO_WINDOW: u32 = 0x0800_0000;

pub struct ProcessTree(Box<dyn ChildWrapper>);

impl ProcessTree {
    /// The child is suspended until it is in the job, so nothing that it starts is left outside.
    pub fn spawn(command: Command) -> io::Result<Self> {
        // `KillOnDrop` is also what gives the job its `JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE`.
        CommandWrap::from(command)
            .wrap(CreationFlags(CREATE_NO_WINDOW))
            .wrap(JobObject)
            .wrap(KillOnDrop)
            .spawn()
            .map(Self)
    }

    pub fn has_exited(&mut self) -> bool {
        !matches!(self.0.try_wait(), Ok(None))
    }
}
