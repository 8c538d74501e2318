id: bisri-mustafa
name:
  ar: بشري مصطفى
  en: Bisri Mustafa
died: 1397
prominence: 2
school: shafii
regions:
  - southeast-asia
review:
  status: model-labelled
