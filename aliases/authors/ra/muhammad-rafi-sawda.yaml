id: muhammad-rafi-sawda
name:
  ar: محمد رفيع سودا
  en: Muhammad Rafi Sawda
  translit: Muḥammad Rafīʻ Sawdā
died: 1195
prominence: 2
fields:
  - poet
regions:
  - south-asia
aliases:
  nisba:
    - الدهلوي
ids:
  tdv: sevda-yi-dihlevi
sources:
  - work: fihrist
    at: person_102396540
    for:
      - name
  - work: tdv
    at: sevda-yi-dihlevi
    for:
      - name
      - died
review:
  status: model-labelled
