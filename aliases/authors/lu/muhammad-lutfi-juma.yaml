id: muhammad-lutfi-juma
name:
  ar: محمد لطفي جمعة
  en: Muhammad Lutfi Jum'a
  translit: Muḥammad Luṭfī Jumʻah
born: 1303
died: 1372
prominence: 2
fields:
  - litterateur
regions:
  - egypt
ids:
  openiti: 1372MuhammadLutfiJumca
sources:
  - work: kahhala
    at: 11/166
    for:
      - name
      - born
      - died
  - work: openiti
    at: 1372MuhammadLutfiJumca
    for:
      - name
      - died
  - work: openiti
    at: 1373MuhammadLutfiJumca
    for:
      - name
review:
  status: model-labelled
