id: ibn-tabataba-al-alawi
name:
  ar: ابن طباطبا العلوي
  en: Ibn Tabataba al-Alawi
died: 322
prominence: 2
aliases:
  known-as:
    - ابن طباطبا
  full:
    - محمد بن أحمد بن محمد بن أحمد بن إبراهيم
  kunya:
    - أبو الحسن
  nisba:
    - العلوي
    - الحسني
    - الأصبهاني
ids:
  shamela: 811
  openiti: 0322IbnTabataba
  wikidata: Q20100738
  tdv: ibn-tabataba-ebul-hasan
sources:
  - work: kahhala
    at: 8/312
    for:
      - died
  - work: hadiyya
    at: 2/33
    for:
      - name
      - died
  - work: tdv
    at: ibn-tabataba-ebul-hasan
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
