id: mustafa-kamil-basha
name:
  ar: مصطفى كامل باشا
  en: Mustafa Kamil Basha
  translit: Muṣṭafá Kāmil Bāshā
born: 1291
died: 1326
prominence: 2
fields:
  - statesman
regions:
  - egypt
aliases:
  full:
    - مصطفى كامل بن علي
ids:
  openiti: 1326MustafaKamil
sources:
  - work: kahhala
    at: 12/269
    for:
      - name
      - born
      - died
  - work: openiti
    at: 1326MustafaKamil
    for:
      - name
      - died
review:
  status: model-labelled
