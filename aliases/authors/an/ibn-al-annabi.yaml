id: ibn-al-annabi
name:
  ar: ابن العنابي
  en: Ibn al-Annabi
  translit: Ibn al-ʻAnnābī
born: 1189
died: 1267
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - maghrib
  - egypt
aliases:
  full:
    - محمد بن محمود بن محمد
  kunya:
    - أبو عبد الله
  nisba:
    - الجزائري
ids:
  tdv: ibnul-annabi
sources:
  - work: kahhala
    at: 12/5
    for:
      - name
      - died
  - work: tdv
    at: ibnul-annabi
    for:
      - name
      - born
      - died
review:
  status: model-labelled
