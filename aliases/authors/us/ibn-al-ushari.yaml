id: ibn-al-ushari
name:
  ar: ابن العشاري
  en: Ibn al-Ushari
died: 451
prominence: 1
school: hanbali
regions:
  - iraq
aliases:
  known-as:
    - أبو طالب العشاري
  full:
    - محمد بن علي بن الفتح بن محمد بن علي
  kunya:
    - أبو طالب
  nisba:
    - الحربي
    - العشاري
ids:
  shamela: 412
  openiti: 0451IbnCushariHanbali
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
