id: al-muhassin-al-tanukhi
name:
  ar: المحسن التنوخي
  en: al-Muhassin al-Tanukhi
died: 384
prominence: 3
aliases:
  known-as:
    - التنوخي
    - القاضي التنوخي
  full:
    - المحسن بن علي بن محمد
  kunya:
    - أبو علي
  nisba:
    - التنوخي
    - البصري
ids:
  shamela: 795
  openiti: 0384IbnCaliTanukhi
review:
  status: model-labelled
