id: hamud-al-tuwayjiri
name:
  ar: حمود التويجري
  en: Hamud al-Tuwayjiri
died: 1413
prominence: 2
regions:
  - najd
aliases:
  full:
    - حمود بن عبد الله
ids:
  shamela: 1077
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
