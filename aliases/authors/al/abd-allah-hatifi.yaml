id: abd-allah-hatifi
name:
  ar: عبد الله هاتفي
  en: Abd Allah Hatifi
died: 927
prominence: 2
regions:
  - khurasan
ids:
  viaf: "79269545"
  tdv: hatifi
sources:
  - work: tdv
    at: hatifi
    for:
      - died
review:
  status: model-labelled
