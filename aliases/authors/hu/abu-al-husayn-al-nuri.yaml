id: abu-al-husayn-al-nuri
name:
  ar: أبو الحسين النوري
  en: Abu al-Husayn al-Nuri
  translit: Abū al-Ḥusayn al-Nūrī
died: 295
prominence: 2
fields:
  - sufi
regions:
  - iraq
aliases:
  full:
    - أحمد بن محمد
  nisba:
    - البغدادي
ids:
  tdv: ebul-huseyin-en-nuri
sources:
  - work: kahhala
    at: 2/166
    for:
      - name
      - died
  - work: hadiyya
    at: 1/55
    for:
      - name
      - died
  - work: tdv
    at: ebul-huseyin-en-nuri
    for:
      - name
      - died
review:
  status: model-labelled
