id: al-nabigha-al-jadi
name:
  ar: النابغة الجعدي
  en: al-Nabigha al-Ja'di
  translit: al-Nābighah al-Jaʻdī
died: 1st century
prominence: 3
fields:
  - poet
regions:
  - arabia
aliases:
  full:
    - قيس بن عبد الله بن عدس
  kunya:
    - أبو ليلى
  nisba:
    - العامري
ids:
  tdv: nabiga-el-cadi
sources:
  - work: tdv
    at: nabiga-el-cadi
    for:
      - name
    says:
      died: 65
review:
  status: model-labelled
