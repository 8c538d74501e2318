id: ibn-durayd
name:
  ar: ابن دريد
  en: Ibn Durayd
died: 321
prominence: 3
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
review:
  status: model-labelled
