id: abu-bakr-al-kalabadhi
name:
  ar: أبو بكر الكلاباذي
  en: Abu Bakr al-Kalabadhi
  translit: Abū Bakr al-Kalābādhī
died: 380
prominence: 3
school: hanafi
tradition: sunni
fields:
  - sufi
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
  - work: kahhala
    at: 8/212
    for:
      - name
      - died
  - work: kahhala
    at: 8/222
    for:
      - name
      - school
    says:
      died: 384
  - work: hadiyya
    at: 2/54
    for:
      - name
      - school
    says:
      died: 384
  - work: zirikli
    at: الكلاباذي
    for:
      - name
      - died
  - work: tdv
    at: kelabazi-muhammed-b-ibrahim
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
