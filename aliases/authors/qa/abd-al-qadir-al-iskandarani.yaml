id: abd-al-qadir-al-iskandarani
name:
  ar: عبد القادر الإسكندراني
  en: Abd al-Qadir al-Iskandarani
died: 1362
prominence: 1
aliases:
  full:
    - عبد القادر بن محمد سليم
ids:
  shamela: 116
  openiti: 1362CabdQadirIskandarani
sources:
  - work: kahhala
    at: 5/299
    for:
      - name
      - aliases
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
