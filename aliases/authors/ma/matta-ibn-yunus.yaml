id: matta-ibn-yunus
name:
  ar: متى بن يونس
  en: Matta ibn Yunus
died: 328
prominence: 2
tradition: christian
regions:
  - iraq
aliases:
  kunya:
    - أبو بشر
ids:
  openiti: 0328AbuBishrIbnYunus
  tdv: metta-b-yunus
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
