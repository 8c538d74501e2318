id: hamud-al-tuwayjiri
name:
  ar: حمود التويجري
  en: Hamud al-Tuwayjiri
born: 1334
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
  - work: takmila
    at: "166"
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
