id: ibn-faris
name:
  ar: ابن فارس
  en: Ibn Faris
  translit: Ibn Fāris
died: 395
prominence: 4
tradition: sunni
regions:
  - iran
aliases:
  full:
    - أحمد بن فارس بن زكريا
  kunya:
    - أبو الحسين
  nisba:
    - القزويني
    - الرازي
ids:
  shamela: 892
  openiti: 0395IbnFarisQazwini
  wikidata: Q6419062
  viaf: "90048933"
  tdv: ibn-faris
note: Lexicographer of Hamadhan and Rayy, known for tracing roots to their core meanings.
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
