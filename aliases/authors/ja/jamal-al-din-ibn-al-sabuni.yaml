id: jamal-al-din-ibn-al-sabuni
name:
  ar: جمال الدين ابن الصابوني
  en: Jamal al-Din Ibn al-Sabuni
died: 680
prominence: 2
regions:
  - syria
aliases:
  full:
    - محمد بن علي بن محمود
  kunya:
    - أبو حامد
  laqab:
    - جمال الدين
  nisba:
    - المحمودي
ids:
  shamela: 846
  openiti: 0680IbnSabuni
  tdv: ibnus-sabuni
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
