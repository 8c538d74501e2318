id: abu-ali-al-ghassani-al-jayyani
name:
  ar: أبو علي الغساني الجياني
  en: Abu Ali al-Ghassani al-Jayyani
born: 427
died: 498
prominence: 2
regions:
  - andalus
teachers:
  - ibn-abd-al-barr
aliases:
  known-as:
    - أبو علي الجياني
    - أبو علي الغساني
  full:
    - الحسين بن محمد بن أحمد
  kunya:
    - أبو علي
  nisba:
    - الغساني
    - الجياني
ids:
  shamela: 669
  openiti: 0498AbuCaliJayyani
  tdv: gassani-ebu-ali
sources:
  - work: kahhala
    at: 4/44
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/311
    for:
      - name
      - born
      - died
  - work: tdv
    at: gassani-ebu-ali
    for:
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
