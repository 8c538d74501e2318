id: badr-al-din-al-bali
name:
  ar: بدر الدين البعلي
  en: Badr al-Din al-Ba'li
died: 778
prominence: 2
school: hanbali
aliases:
  full:
    - محمد بن علي بن أحمد بن عمر
  kunya:
    - أبو عبد الله
ids:
  shamela: 1520
  openiti: 0778BadrDinBacli
sources:
  - work: kahhala
    at: 11/43
    for:
      - name
      - school
    says:
      died: 777
  - work: kahhala
    at: 11/58
    for:
      - name
      - died
      - school
  - work: zirikli
    at: بدر الدين البعلي
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
