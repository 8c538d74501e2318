id: himmat-afandi-al-bulawi
name:
  ar: همت أفندي البولوي
  en: Himmat Afandi al-Bulawi
  translit: Himmat Afandī al-Būlawī
died: 1095
prominence: 2
fields:
  - sufi
  - poet
regions:
  - anatolia
aliases:
  regional:
    - Himmet Efendi
ids:
  tdv: himmet-efendi
sources:
  - work: tdv
    at: himmet-efendi
    for:
      - name
      - died
review:
  status: model-labelled
