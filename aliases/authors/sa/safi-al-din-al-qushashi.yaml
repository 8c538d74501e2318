id: safi-al-din-al-qushashi
name:
  ar: صفي الدين القشاشي
  en: Safi al-Din al-Qushashi
  translit: Ṣafī al-Dīn al-Qushāshī
born: 991
died: 1071
prominence: 2
fields:
  - sufi
regions:
  - hijaz
aliases:
  known-as:
    - أحمد القشاشي
  full:
    - أحمد بن محمد بن يونس
  nisba:
    - الدجاني
    - المدني
ids:
  tdv: kusasi
sources:
  - work: kahhala
    at: 2/170
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/161
    for:
      - name
      - died
  - work: tdv
    at: kusasi
    for:
      - name
      - died
  - work: fihrist
    at: person_96966210
    for:
      - name
review:
  status: model-labelled
