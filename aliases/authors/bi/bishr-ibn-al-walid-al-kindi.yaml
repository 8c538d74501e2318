id: bishr-ibn-al-walid-al-kindi
name:
  ar: بشر بن الوليد الكندي
  en: Bishr ibn al-Walid al-Kindi
  translit: Bishr ibn al-Walīd al-Kindī
died: 238
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - بشر بن الوليد بن خالد
  kunya:
    - أبو الوليد
ids:
  tdv: kindi-bisr-b-velid
sources:
  - work: hadiyya
    at: 1/232
    for:
      - name
      - died
  - work: tdv
    at: kindi-bisr-b-velid
    for:
      - name
      - died
review:
  status: model-labelled
