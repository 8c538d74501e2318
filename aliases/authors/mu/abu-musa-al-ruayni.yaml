id: abu-musa-al-ruayni
name:
  ar: أبو موسى الرعيني
  en: Abu Musa al-Ru'ayni
born: 581
died: 632
prominence: 1
regions:
  - andalus
aliases:
  full:
    - عيسى بن سليمان
  kunya:
    - أبو موسى
  nisba:
    - الرعيني
ids:
  shamela: 3045
sources:
  - work: kahhala
    at: 8/25
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/809
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
