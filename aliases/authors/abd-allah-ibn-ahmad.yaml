id: abd-allah-ibn-ahmad
name:
  ar: عبد الله بن أحمد بن حنبل
  en: Abd Allah ibn Ahmad ibn Hanbal
died: 290
prominence: 3
aliases:
  known-as:
    - عبد الله بن أحمد
    - عبد الله بن الإمام أحمد
  full:
    - عبد الله بن أحمد بن محمد بن حنبل
  kunya:
    - أبو عبد الرحمن
  nisba:
    - الشيباني
    - البغدادي
ids:
  shamela: 309
  openiti: 0290IbnAhmadIbnHanbal
  wikidata: Q12223448
review:
  status: model-labelled
