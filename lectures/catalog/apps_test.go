package catalog

import (
	"math"
	"testing"

	"vitui/lectures/demo"
)

func scalarsAt(t *testing.T, run *demo.Run, step int) func(name string) float64 {
	t.Helper()
	return func(name string) float64 {
		value, ok := run.At(step).Result(name)
		if !ok {
			t.Fatalf("there is no result %s", name)
		}
		return value.Numbers[0]
	}
}

func TestDistillationOnOtherSeeds(t *testing.T) {
	for _, seed := range []string{"seed=2", "seed=-77"} {
		end := scalarsAt(t, finish(t, "distillation", seed), demo.End)
		if gap := end("best_accuracy") - end("student_accuracy"); math.Abs(gap) > 0.01 || end("agreement") < 0.97 || end("kl") > 0.005 {
			t.Errorf("%s: the student is %v short of Bayes' rule, with agreement %v and KL %v", seed, gap, end("agreement"), end("kl"))
		}
	}
}

// The student never sees a label, so it can be no better than its teacher.
func TestDistillationCopiesAnUntrainedTeacher(t *testing.T) {
	end := scalarsAt(t, finish(t, "distillation", "teacher_steps=0"), demo.End)
	if end("student_accuracy") > 0.7 || end("kl") > 0.001 {
		t.Errorf("the student has accuracy %v and KL %v", end("student_accuracy"), end("kl"))
	}
}

func TestDistillationStartsFromATrainedTeacher(t *testing.T) {
	run, err := demo.NewRunner().Finish(t.Context(), request(t, "distillation", "steps=50"))
	if err != nil {
		t.Fatal(err)
	}
	start, end := scalarsAt(t, run, 0), scalarsAt(t, run, demo.End)
	if start("teacher_accuracy") != end("teacher_accuracy") || start("kl") < 2*end("kl") {
		t.Errorf("from first to last, the teacher's accuracy goes from %v to %v and the KL from %v to %v",
			start("teacher_accuracy"), end("teacher_accuracy"), start("kl"), end("kl"))
	}
	if alone := scalarsAt(t, finish(t, "distillation", "steps=50"), demo.End); alone("kl") != end("kl") {
		t.Errorf("the KL is %v with frames, and %v without", end("kl"), alone("kl"))
	}
}

func TestDistillationKeepsItsTeacherForAnyStudent(t *testing.T) {
	small := scalarsAt(t, finish(t, "distillation", "teacher_steps=20", "steps=0", "hidden=1"), demo.End)
	large := scalarsAt(t, finish(t, "distillation", "teacher_steps=20", "steps=0", "hidden=8"), demo.End)
	if small("teacher_accuracy") != large("teacher_accuracy") {
		t.Errorf("the teacher's accuracy is %v with one student and %v with another", small("teacher_accuracy"), large("teacher_accuracy"))
	}
}

func TestSoftLabelsThatTheStudentRulesOut(t *testing.T) {
	end := scalarsAt(t, finish(t, "soft-labels", "student=0,0,1,0", "temperature=3"), demo.End)
	if !math.IsInf(end("kl"), 1) || !math.IsInf(end("cross_entropy"), 1) || math.IsInf(end("kl_reverse"), 0) {
		t.Errorf("KL is %v, cross-entropy %v and the reverse KL %v", end("kl"), end("cross_entropy"), end("kl_reverse"))
	}
}
