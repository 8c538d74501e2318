id: ibn-ghanim-al-maqdisi
name:
  ar: ابن غانم المقدسي
  en: Ibn Ghanim al-Maqdisi
died: 678
prominence: 2
aliases:
  known-as:
    - عز الدين المقدسي
  full:
    - عبد السلام بن أحمد بن غانم
  laqab:
    - عز الدين
  nisba:
    - المقدسي
ids:
  shamela: 653
  openiti: 0678IbnAhmadCizzDinMaqdisi
  viaf: "81960987"
  tdv: ibn-ganim-izzeddin
sources:
  - work: kahhala
    at: 5/223
    for:
      - name
      - died
  - work: tdv
    at: ibn-ganim-izzeddin
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
