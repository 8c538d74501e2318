id: muhammad-akif
name:
  ar: محمد عاكف
  en: Muhammad Akif
  translit: Muḥammad ʻĀkif
born: 1290
died: 1355
prominence: 4
regions:
  - anatolia
aliases:
  regional:
    - Mehmet Akif Ersoy
review:
  status: model-labelled
