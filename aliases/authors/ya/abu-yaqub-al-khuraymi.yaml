id: abu-yaqub-al-khuraymi
name:
  ar: أبو يعقوب الخريمي
  en: Abu Ya'qub al-Khuraymi
died: 214
prominence: 2
fields:
  - poet
regions:
  - iraq
aliases:
  known-as:
    - الخريمي
  full:
    - إسحاق بن حسان
ids:
  tdv: hureymi
sources:
  - work: tdv
    at: hureymi
    for:
      - name
      - died
review:
  status: model-labelled
