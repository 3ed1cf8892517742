"""From examples to a trained folder, for each kind of model."""

from dataclasses import dataclass
from pathlib import Path

from adapters.fields import load_taxonomy
from adapters.models.catalog import Device
from adapters.training.fields import FieldClassifier, train_fields
from adapters.training.learner import Learner
from adapters.training.matcher import train_matcher
from adapters.training.questions import Question
from adapters.training.reader import train_reader
from adapters.training.recipes import History, Loss, Losses, Recipe
from adapters.training.register import Record, classes
from adapters.training.splits import Split
from adapters.training.squad import Example


@dataclass(frozen=True)
class Run:
    base: str
    recipe: Recipe
    device: Device
    folder: Path

    def matcher(self, questions: Split[Question], loss: Loss) -> Losses:
        learner = Learner("embed", self.base, self.recipe, self.device)
        losses = train_matcher(learner, questions, loss, self.recipe)
        options: dict[str, str | int] = {"loss": loss, "questions": len(questions.training)}
        learner.save(self.folder, History("matcher", self.base, self.recipe, options, losses))
        return losses

    def reader(self, examples: Split[Example], window: int) -> Losses:
        learner = Learner("read", self.base, self.recipe, self.device)
        losses = train_reader(learner, examples, window, self.recipe)
        options: dict[str, str | int] = {"window": window, "questions": len(examples.training)}
        learner.save(self.folder, History("reader", self.base, self.recipe, options, losses))
        return losses

    def fields(self, records: Split[Record]) -> Losses:
        learner = Learner("embed", self.base, self.recipe, self.device)
        model = FieldClassifier(learner, classes(load_taxonomy()))
        losses = train_fields(model, records, self.recipe)
        learner.save(self.folder, History("fields", self.base, self.recipe, {"records": len(records.training)}, losses))
        model.save_heads(self.folder)
        return losses
