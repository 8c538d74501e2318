id: bahr-al-ulum-al-laknawi
name:
  ar: بحر العلوم اللكنوي
  en: Bahr al-Ulum al-Laknawi
died: 1225
prominence: 2
school: hanafi
aliases:
  known-as:
    - عبد العلي الأنصاري
  full:
    - عبد العلي محمد بن نظام الدين
  kunya:
    - أبو العياش
  laqab:
    - بحر العلوم
  nisba:
    - اللكنوي
    - الأنصاري
    - الحنفي
ids:
  tdv: bahrululum-el-leknevi
sources:
  - work: kahhala
    at: 11/262
    for:
      - name
      - died
  - work: hadiyya
    at: 1/586
    for:
      - died
  - work: tdv
    at: bahrululum-el-leknevi
    for:
      - name
      - died
review:
  status: model-labelled
