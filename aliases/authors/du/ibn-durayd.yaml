id: ibn-durayd
name:
  ar: ابن دريد
  en: Ibn Durayd
  translit: Ibn Durayd
born: 223
died: 321
prominence: 3
fields:
  - philologist
regions:
  - iraq
teachers:
  - abu-hatim-al-sijistani
aliases:
  full:
    - محمد بن الحسن بن دريد
  kunya:
    - أبو بكر
  nisba:
    - الأزدي
    - البصري
ids:
  shamela: 820
  openiti: 0321IbnDuraydAzdi
  wikidata: Q788374
  viaf: "34606830"
  tdv: ibn-dureyd
sources:
  - work: kahhala
    at: 9/189
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/32
    for:
      - name
      - born
      - died
  - work: zirikli
    at: ابن دريد
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-dureyd
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
