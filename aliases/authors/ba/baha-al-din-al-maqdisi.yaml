id: baha-al-din-al-maqdisi
name:
  ar: بهاء الدين المقدسي
  en: Baha al-Din al-Maqdisi
died: 624
prominence: 2
school: hanbali
aliases:
  known-as:
    - البهاء المقدسي
  full:
    - عبد الرحمن بن إبراهيم بن أحمد
  kunya:
    - أبو محمد
  laqab:
    - بهاء الدين
  nisba:
    - المقدسي
    - الحنبلي
ids:
  shamela: 991
  openiti: 0624IbnIbrahimBahaDinMaqdisi
  wikidata: Q126018956
sources:
  - work: kahhala
    at: 5/112
    for:
      - died
      - school
  - work: hadiyya
    at: 1/523
    for:
      - name
      - school
    says:
      died: 622
  - work: zirikli
    at: المقدسي
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
