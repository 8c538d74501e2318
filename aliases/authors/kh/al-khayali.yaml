id: al-khayali
name:
  ar: الخيالي
  en: al-Khayali
died: about 870
prominence: 2
school: hanafi
regions:
  - anatolia
aliases:
  full:
    - أحمد بن موسى
ids:
  tdv: hayali
sources:
  - work: hadiyya
    at: 1/132
    for:
      - name
      - school
    says:
      died: 870
  - work: tdv
    at: hayali
    for:
      - name
review:
  status: model-labelled
