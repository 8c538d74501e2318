id: abu-bakr-al-shibli
name:
  ar: أبو بكر الشبلي
  en: Abu Bakr al-Shibli
  translit: Abū Bakr al-Shiblī
died: 334
prominence: 3
fields:
  - sufi
regions:
  - iraq
teachers:
  - al-junayd
aliases:
  full:
    - دلف بن جحدر
ids:
  tdv: sibli-ebu-bekir
sources:
  - work: tdv
    at: sibli-ebu-bekir
    for:
      - name
      - died
review:
  status: model-labelled
