id: isa-ibn-muhammad-al-maqdisi
name:
  ar: عيسى بن محمد المقدسي
  en: Isa ibn Muhammad al-Maqdisi
died: after 873
prominence: 1
fields:
  - litterateur
aliases:
  full:
    - عيسى بن محمد بن عيسى
  nisba:
    - المقدسي
sources:
  - work: kahhala
    at: 8/32
    for:
      - name
    says:
      died: alive in 873
  - work: hadiyya
    at: 1/810
    for:
      - name
review:
  status: model-labelled
