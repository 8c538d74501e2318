id: al-husayn-ibn-muhammad-al-marghani
name:
  ar: الحسين بن محمد المرغني
  en: al-Husayn ibn Muhammad al-Marghani
  translit: al-Ḥusayn ibn Muḥammad al-Marghanī
died: about 421
prominence: 2
fields:
  - historian
aliases:
  full:
    - الحسين بن محمد
  kunya:
    - أبو منصور
  nisba:
    - الثعالبي
ids:
  tdv: sealibi-huseyin-b-muhammed
sources:
  - work: kahhala
    at: 4/50
    for:
      - name
    says:
      died: 421
  - work: kahhala
    at: 4/58
    for:
      - name
    says:
      died: alive before 421
  - work: tdv
    at: sealibi-huseyin-b-muhammed
    for:
      - name
review:
  status: model-labelled
