id: al-baradhii
name:
  ar: البراذعي
  en: al-Baradhi'i
died: after 372
prominence: 2
aliases:
  known-as:
    - ابن البراذعي
    - البرادعي
  full:
    - خلف بن محمد
  kunya:
    - أبو سعيد
  nisba:
    - البراذعي
    - الأزدي
    - القيرواني
    - المالكي
ids:
  shamela: 577
  openiti: 0438AbuSacidBaradhici
review:
  status: model-labelled
