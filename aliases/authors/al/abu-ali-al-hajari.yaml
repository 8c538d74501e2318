id: abu-ali-al-hajari
name:
  ar: أبو علي الهجري
  en: Abu Ali al-Hajari
died: about 300
prominence: 2
regions:
  - arabia
aliases:
  full:
    - هارون بن زكريا
  kunya:
    - أبو علي
  nisba:
    - الهجري
ids:
  shamela: 852
  openiti: 0300IbnZakariyaHajari
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
