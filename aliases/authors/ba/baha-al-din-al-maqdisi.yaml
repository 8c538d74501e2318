id: baha-al-din-al-maqdisi
name:
  ar: بهاء الدين المقدسي
  en: Baha al-Din al-Maqdisi
died: 624
prominence: 2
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
  - work: shamela
    for:
      - died
review:
  status: model-labelled
