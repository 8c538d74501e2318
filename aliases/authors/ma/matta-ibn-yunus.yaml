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
  - work: kahhala
    at: 8/176
    for:
      - name
      - died
  - work: hadiyya
    at: 2/4
    for:
      - name
      - died
  - work: tdv
    at: metta-b-yunus
    for:
      - name
      - died
review:
  status: model-labelled
