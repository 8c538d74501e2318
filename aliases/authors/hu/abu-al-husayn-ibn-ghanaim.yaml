id: abu-al-husayn-ibn-ghanaim
name:
  ar: أبو الحسين بن غنائم
  en: Abu al-Husayn ibn Ghana'im
died: about 470
prominence: 1
aliases:
  full:
    - علي بن غنائم
  kunya:
    - أبو الحسين
ids:
  shamela: 2278
  openiti: 0470CaliIbnGhanaim
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
