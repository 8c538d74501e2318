id: ibn-barri
name:
  ar: ابن بري
  en: Ibn Barri
born: 499
died: 582
prominence: 2
regions:
  - egypt
aliases:
  full:
    - عبد الله بن بري بن عبد الجبار
  kunya:
    - أبو محمد
  nisba:
    - المقدسي
    - المصري
ids:
  shamela: 1761
  openiti: 0582IbnBarri
  tdv: ibn-berri
sources:
  - work: kahhala
    at: 6/37
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/457
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-berri
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
