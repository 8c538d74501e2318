id: hishmat-al-rumi
name:
  ar: حشمت الرومي
  en: Hishmat al-Rumi
  translit: Ḥishmat al-Rūmī
died: 1182
prominence: 2
fields:
  - poet
regions:
  - anatolia
aliases:
  regional:
    - Haşmet
ids:
  tdv: hasmet
sources:
  - work: tdv
    at: hasmet
    for:
      - name
      - died
review:
  status: model-labelled
