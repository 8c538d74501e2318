id: abu-bakr-al-kalabadhi
name:
  ar: أبو بكر الكلاباذي
  en: Abu Bakr al-Kalabadhi
  translit: Abū Bakr al-Kalābādhī
died: 380
prominence: 3
school: hanafi
tradition: sunni
regions:
  - central-asia
aliases:
  known-as:
    - الكلاباذي
  full:
    - محمد بن إبراهيم بن يعقوب
    - محمد بن إسحاق
  kunya:
    - أبو بكر
  nisba:
    - الكلاباذي
    - البخاري
    - الحنفي
ids:
  shamela: 406
  openiti: 0380AbuBakrKalabadhi
  wikidata: Q334857
  tdv: kelabazi-muhammed-b-ibrahim
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
