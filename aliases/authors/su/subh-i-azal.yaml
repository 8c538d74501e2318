id: subh-i-azal
name:
  ar: صبح أزل
  en: Subh-i Azal
died: 1330
prominence: 2
aliases:
  ism:
    - يحيى
  nisba:
    - النوري
ids:
  viaf: "266910202"
  tdv: subhiezel
sources:
  - work: tdv
    at: subhiezel
    for:
      - name
review:
  status: model-labelled
