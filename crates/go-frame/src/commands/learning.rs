//! The commands of the Learn menu.

use go_text::TextId;

use super::spec::Spec;
use crate::command::LearnCommand;
use crate::intent::LearningTask;

pub(super) fn spec(command: LearnCommand) -> Spec {
    match command {
        LearnCommand::NextLesson => Spec::asking(TextId::NextLesson, LearningTask::Lesson(None)),
        LearnCommand::Practise => Spec::asking(TextId::TodaysPractice, LearningTask::Practise),
        LearnCommand::Open(section) => Spec::asking(section.label(), LearningTask::Open(section)),
    }
}
