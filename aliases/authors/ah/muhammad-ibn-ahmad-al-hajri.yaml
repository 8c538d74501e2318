id: muhammad-ibn-ahmad-al-hajri
name:
  ar: محمد بن أحمد الحجري
  en: Muhammad ibn Ahmad al-Hajri
  translit: Muḥammad ibn Aḥmad al-Ḥajrī
died: 1380
prominence: 1
fields:
  - historian
regions:
  - yemen
ids:
  openiti: 1380MuhammadAhmadHajari
sources:
  - work: openiti
    at: 1380MuhammadAhmadHajari
    for:
      - name
      - died
review:
  status: model-labelled
