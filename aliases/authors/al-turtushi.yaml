id: al-turtushi
name:
  ar: أبو بكر الطرطوشي
  en: Abu Bakr al-Turtushi
died: 520
prominence: 3
aliases:
  known-as:
    - الطرطوشي
    - ابن أبي رندقة
  full:
    - محمد بن الوليد بن محمد
  kunya:
    - أبو بكر
  nisba:
    - الطرطوشي
    - الفهري
    - المالكي
ids:
  shamela: 80
  openiti: 0520IbnWalidTurtushi
  wikidata: Q2837555
review:
  status: model-labelled
