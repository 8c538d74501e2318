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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
