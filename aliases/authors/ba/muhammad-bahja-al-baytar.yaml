id: muhammad-bahja-al-baytar
name:
  ar: محمد بهجة البيطار
  en: Muhammad Bahja al-Baytar
  translit: Muḥammad Bahjah al-Bayṭār
died: 1396
prominence: 2
regions:
  - syria
ids:
  openiti: 1396MuhammadBahjaBaytar
sources:
  - work: openiti
    at: 1396MuhammadBahjaBaytar
    for:
      - name
      - died
review:
  status: model-labelled
