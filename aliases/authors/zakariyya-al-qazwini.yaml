id: zakariyya-al-qazwini
name:
  ar: زكريا القزويني
  en: Zakariyya al-Qazwini
died: 682
prominence: 3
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
review:
  status: model-labelled
