id: carl-brockelmann
name:
  ar: كارل بروكلمان
  en: Carl Brockelmann
  translit: Kārl Brūkilmān
died: 1375
prominence: 3
fields:
  - bibliographer
regions:
  - europe
ids:
  tdv: brockelmann-carl
sources:
  - work: tdv
    at: brockelmann-carl
    for:
      - name
review:
  status: model-labelled
