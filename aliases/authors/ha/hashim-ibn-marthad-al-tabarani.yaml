id: hashim-ibn-marthad-al-tabarani
name:
  ar: هاشم بن مرثد الطبراني
  en: Hashim ibn Marthad al-Tabarani
  translit: Hāshim ibn Marthad al-Ṭabarānī
died: 278
prominence: 1
fields:
  - traditionist
aliases:
  full:
    - هاشم بن مرثد
ids:
  openiti: 0278IbnMarthadTabarani
sources:
  - work: openiti
    at: 0278IbnMarthadTabarani
    for:
      - name
      - died
review:
  status: model-labelled
