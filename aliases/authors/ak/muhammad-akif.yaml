id: muhammad-akif
name:
  ar: محمد عاكف
  en: Muhammad Akif
  translit: Muḥammad ʻĀkif
born: 1290
died: 1355
prominence: 4
fields:
  - poet
regions:
  - anatolia
aliases:
  regional:
    - Mehmet Akif Ersoy
ids:
  tdv: mehmed-akif-ersoy
sources:
  - work: tdv
    at: mehmed-akif-ersoy
    for:
      - name
review:
  status: model-labelled
