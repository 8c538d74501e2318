id: zakariyya-al-qazwini
name:
  ar: زكريا القزويني
  en: Zakariyya al-Qazwini
  translit: Zakarīyā al-Qazwīnī
born: about 600
died: 682
prominence: 3
fields:
  - geographer
  - naturalist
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
  - work: kahhala
    at: 4/183
    for:
      - name
      - died
    says:
      born: 605
  - work: hadiyya
    at: 1/373
    for:
      - name
      - died
  - work: zirikli
    at: زكريا القزويني
    for:
      - name
      - died
    says:
      born: 605
  - work: tdv
    at: kazvini-zekeriyya-b-muhammed
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
