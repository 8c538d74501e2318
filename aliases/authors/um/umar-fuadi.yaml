id: umar-fuadi
name:
  ar: عمر فؤادي
  en: Umar Fu'adi
  translit: ʻUmar Fuʼādī
died: 1046
prominence: 2
fields:
  - sufi
  - poet
regions:
  - anatolia
aliases:
  nisba:
    - القسطموني
  regional:
    - Ömer Fuâdî
ids:
  tdv: omer-fuadi
sources:
  - work: tdv
    at: omer-fuadi
    for:
      - name
      - died
review:
  status: model-labelled
