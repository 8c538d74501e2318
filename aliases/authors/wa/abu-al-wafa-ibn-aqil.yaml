id: abu-al-wafa-ibn-aqil
name:
  ar: أبو الوفاء ابن عقيل
  en: Abu al-Wafa Ibn Aqil
  translit: Abū al-Wafāʼ ibn ʻAqīl
born: 431
died: 513
prominence: 3
school: hanbali
tradition: sunni
fields:
  - jurist
  - theologian
  - legal-theorist
regions:
  - iraq
teachers:
  - al-qadi-abu-yala
aliases:
  known-as:
    - ابن عقيل
    - ابن عقيل الحنبلي
  full:
    - علي بن عقيل بن محمد
  kunya:
    - أبو الوفاء
  nisba:
    - البغدادي
    - الظفري
    - الحنبلي
ids:
  shamela: 2609
  openiti: 0513AbuWafaIbnCaqil
  wikidata: Q11728390
  tdv: ibn-akil-ebul-vefa
note: Hanbali jurist and theologian of Baghdad, not the commentator on the Alfiyya.
sources:
  - work: kahhala
    at: 7/151
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/695
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: ibn-akil-ebul-vefa
    for:
      - name
      - born
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
