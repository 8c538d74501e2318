id: carl-brockelmann
name:
  ar: كارل بروكلمان
  en: Carl Brockelmann
  translit: Kārl Brūkilmān
died: 1375
prominence: 3
regions:
  - europe
review:
  status: model-labelled
