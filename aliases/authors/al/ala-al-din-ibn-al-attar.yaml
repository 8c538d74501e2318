id: ala-al-din-ibn-al-attar
name:
  ar: علاء الدين ابن العطار
  en: Ala al-Din Ibn al-Attar
died: 724
prominence: 2
school: shafii
aliases:
  full:
    - علي بن إبراهيم بن داود
  kunya:
    - أبو الحسن
  laqab:
    - علاء الدين
  nisba:
    - الدمشقي
    - الشافعي
ids:
  shamela: 694
  openiti: 0724IbnCattar
  wikidata: Q6534135
sources:
  - work: kahhala
    at: 7/5
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/717
    for:
      - name
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
