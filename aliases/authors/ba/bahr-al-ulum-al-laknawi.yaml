id: bahr-al-ulum-al-laknawi
name:
  ar: بحر العلوم اللكنوي
  en: Bahr al-Ulum al-Laknawi
died: 1225
prominence: 2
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
  - work: tdv
    for:
      - died
review:
  status: model-labelled
