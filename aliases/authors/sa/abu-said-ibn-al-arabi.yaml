id: abu-said-ibn-al-arabi
name:
  ar: أبو سعيد ابن الأعرابي
  en: Abu Sa'id Ibn al-A'rabi
born: 246
died: 340
prominence: 2
aliases:
  known-as:
    - ابن الأعرابي
  full:
    - أحمد بن محمد بن زياد بن بشر
  kunya:
    - أبو سعيد
  nisba:
    - البصري
    - الصوفي
ids:
  shamela: 517
  openiti: 0340IbnAcrabiBasri
  wikidata: Q12178025
  tdv: ibnul-arabi-ebu-said
sources:
  - work: kahhala
    at: 2/103
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/62
    for:
      - name
      - died
  - work: zirikli
    at: ابن الأعرابي
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibnul-arabi-ebu-said
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
