id: abd-al-qadir-al-iskandarani
name:
  ar: عبد القادر الإسكندراني
  en: Abd al-Qadir al-Iskandarani
died: 1362
prominence: 1
ids:
  shamela: 116
  openiti: 1362CabdQadirIskandarani
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
