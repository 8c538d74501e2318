id: ahmad-ibn-muhammad-al-adnahwi
name:
  ar: أحمد بن محمد الأدنه وي
  en: Ahmad ibn Muhammad al-Adnahwi
died: 11th century
prominence: 1
aliases:
  nisba:
    - الأدنه وي
    - الأدنهوي
ids:
  shamela: 1446
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
