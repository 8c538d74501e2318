id: ibn-yunus-al-sadafi
name:
  ar: ابن يونس الصدفي
  en: Ibn Yunus al-Sadafi
born: 281
died: 347
prominence: 2
aliases:
  known-as:
    - ابن يونس
    - ابن يونس المصري
  full:
    - عبد الرحمن بن أحمد بن يونس
  kunya:
    - أبو سعيد
  nisba:
    - الصدفي
    - المصري
ids:
  shamela: 1938
  openiti: 0347IbnYunusSadafi
  tdv: ibn-yunus-ebu-said
sources:
  - work: kahhala
    at: 5/123
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/514
    for:
      - born
      - died
  - work: zirikli
    at: الصدفي
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-yunus-ebu-said
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
