id: ibn-al-ushari
name:
  ar: ابن العشاري
  en: Ibn al-Ushari
born: 366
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
  - work: kahhala
    at: 11/33
    for:
      - name
    says:
      died: 441
  - work: zirikli
    at: ابن العشاري
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
