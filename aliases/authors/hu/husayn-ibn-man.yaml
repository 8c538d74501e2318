id: husayn-ibn-man
name:
  ar: حسين ابن معن
  en: Husayn Ibn Ma'n
died: 1109
prominence: 1
fields:
  - litterateur
  - statesman
regions:
  - anatolia
aliases:
  full:
    - حسين بن فخر الدين بن قرقماس
  nisba:
    - القسطنطيني
sources:
  - work: kahhala
    at: 4/40
    for:
      - name
      - died
  - work: hadiyya
    at: 1/324
    for:
      - name
      - died
review:
  status: model-labelled
