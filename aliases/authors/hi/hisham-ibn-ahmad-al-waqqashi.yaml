id: hisham-ibn-ahmad-al-waqqashi
name:
  ar: هشام بن أحمد الوقشي
  en: Hisham ibn Ahmad al-Waqqashi
born: 408
died: 489
prominence: 2
regions:
  - andalus
aliases:
  full:
    - هشام بن أحمد
  kunya:
    - أبو الوليد
  nisba:
    - الوقشي
    - الأندلسي
ids:
  shamela: 2924
  openiti: 0489Waqqashi
sources:
  - work: kahhala
    at: 13/147
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/509
    for:
      - name
    says:
      died: 488
  - work: shamela
    for:
      - died
review:
  status: model-labelled
