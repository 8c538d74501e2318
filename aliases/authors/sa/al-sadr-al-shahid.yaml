id: al-sadr-al-shahid
name:
  ar: الصدر الشهيد
  en: al-Sadr al-Shahid
born: 483
died: 536
prominence: 2
school: hanafi
regions:
  - central-asia
aliases:
  known-as:
    - الحسام الشهيد
  full:
    - عمر بن عبد العزيز بن عمر بن مازة
  laqab:
    - حسام الدين
    - برهان الأئمة
  nisba:
    - البخاري
ids:
  shamela: 3036
  openiti: 0536SadrShahid
  tdv: sadrussehid
sources:
  - work: kahhala
    at: 7/291
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/783
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: sadrussehid
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
