id: fuat-sezgin
name:
  ar: فؤاد سزكين
  en: Fuat Sezgin
  translit: Fuʼād Sizkīn
born: 1343
died: 1439
prominence: 3
fields:
  - bibliographer
regions:
  - europe
  - anatolia
aliases:
  known-as:
    - سزكين
  regional:
    - Fuat Sezgin
    - Sezgin
ids:
  shamela: 2965
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
