id: muhammad-ibn-hazim-al-bahili
name:
  ar: محمد بن حازم الباهلي
  en: Muhammad ibn Hazim al-Bahili
  translit: Muḥammad ibn Ḥāzim al-Bāhilī
died: about 215
prominence: 1
fields:
  - poet
regions:
  - iraq
aliases:
  full:
    - محمد بن حازم بن عمرو
  kunya:
    - أبو جعفر
ids:
  openiti: 0215IbnHazimBahili
sources:
  - work: openiti
    at: 0215IbnHazimBahili
    for:
      - name
review:
  status: model-labelled
