id: ibn-faris
name:
  ar: ابن فارس
  en: Ibn Faris
  translit: Ibn Fāris
born: 329
died: 395
prominence: 4
tradition: sunni
fields:
  - philologist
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
  - work: kahhala
    at: 2/40
    for:
      - name
      - died
  - work: hadiyya
    at: 1/68
    for:
      - name
      - died
  - work: zirikli
    at: ابن فارس
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-faris
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
