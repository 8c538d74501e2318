id: zakariyya-al-qazwini
name:
  ar: زكريا القزويني
  en: Zakariyya al-Qazwini
  translit: Zakarīyā al-Qazwīnī
born: about 600
died: 682
prominence: 3
regions:
  - iraq
teachers:
  - athir-al-din-al-abhari
aliases:
  known-as:
    - القزويني
  full:
    - زكريا بن محمد بن محمود
  kunya:
    - أبو يحيى
  nisba:
    - القزويني
ids:
  shamela: 767
  openiti: 0682ZakariyaQazwini
  wikidata: Q144639
  viaf: "74086465"
  tdv: kazvini-zekeriyya-b-muhammed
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
