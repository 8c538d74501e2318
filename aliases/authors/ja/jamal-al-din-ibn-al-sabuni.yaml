id: jamal-al-din-ibn-al-sabuni
name:
  ar: جمال الدين ابن الصابوني
  en: Jamal al-Din Ibn al-Sabuni
born: 604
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
  - work: kahhala
    at: 11/62
    for:
      - born
      - died
  - work: hadiyya
    at: 2/133
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibnus-sabuni
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
