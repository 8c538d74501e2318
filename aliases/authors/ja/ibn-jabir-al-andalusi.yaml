id: ibn-jabir-al-andalusi
name:
  ar: ابن جابر الأندلسي
  en: Ibn Jabir al-Andalusi
born: 698
died: 780
prominence: 2
school: maliki
aliases:
  full:
    - محمد بن أحمد بن علي بن جابر
  kunya:
    - أبو عبد الله
  laqab:
    - شمس الدين
  nisba:
    - الهواري
ids:
  shamela: 2700
  openiti: 0780IbnJabirAndalusi
  tdv: ibn-cabir
sources:
  - work: kahhala
    at: 8/294
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: ibn-cabir
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
