id: bustan-chalabi
name:
  ar: بستان چلبي
  en: Bustan Chalabi
  translit: Bustān Chalabī
died: 977
prominence: 2
fields:
  - historian
regions:
  - anatolia
aliases:
  regional:
    - Bostan Çelebi
ids:
  tdv: bostan-celebi
sources:
  - work: tdv
    at: bostan-celebi
    for:
      - name
      - died
review:
  status: model-labelled
