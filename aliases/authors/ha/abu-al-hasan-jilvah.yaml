id: abu-al-hasan-jilvah
name:
  ar: أبو الحسن جلوه
  en: Abu al-Hasan Jilvah
  translit: Abū al-Ḥasan Jilvah
died: 1314
prominence: 2
fields:
  - philosopher
  - poet
regions:
  - iran
aliases:
  full:
    - أبو الحسن بن محمد
  nisba:
    - الطباطبائي
    - الأصفهاني
ids:
  tdv: ebul-hasan-cilve
sources:
  - work: tdv
    at: ebul-hasan-cilve
    for:
      - name
      - died
review:
  status: model-labelled
