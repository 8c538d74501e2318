id: hamid-al-maliji
name:
  ar: حامد المليجي
  en: Hamid al-Maliji
died: 1364
prominence: 1
fields:
  - litterateur
regions:
  - egypt
aliases:
  full:
    - حامد بن محمد
sources:
  - work: kahhala
    at: 3/181
    for:
      - name
      - died
review:
  status: model-labelled
