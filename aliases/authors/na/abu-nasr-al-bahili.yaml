id: abu-nasr-al-bahili
name:
  ar: أبو نصر الباهلي
  en: Abu Nasr al-Bahili
born: 160
died: 231
prominence: 2
regions:
  - iraq
teachers:
  - al-asmai
aliases:
  full:
    - أحمد بن حاتم
  kunya:
    - أبو نصر
  nisba:
    - الباهلي
ids:
  shamela: 2770
  openiti: 0231AbuNasrBahili
  tdv: bahili-ahmed-b-hatim
sources:
  - work: kahhala
    at: 1/186
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/47
    for:
      - died
  - work: tdv
    at: bahili-ahmed-b-hatim
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
