id: ibn-falita
name:
  ar: ابن فليتة
  en: Ibn Falita
  translit: Ibn Falītah
died: 8th century
prominence: 2
fields:
  - litterateur
regions:
  - yemen
aliases:
  full:
    - أحمد بن محمد
sources:
  - work: fihrist
    at: person_100392095
    for:
      - name
review:
  status: model-labelled
