id: hamza-fath-allah
name:
  ar: حمزة فتح الله
  en: Hamza Fath Allah
  translit: Ḥamzah Fatḥ Allāh
born: 1266
died: 1336
prominence: 2
fields:
  - philologist
regions:
  - egypt
aliases:
  nisba:
    - المصري
sources:
  - work: kahhala
    at: 4/80
    for:
      - name
      - born
      - died
review:
  status: model-labelled
