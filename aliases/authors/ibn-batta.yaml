id: ibn-batta
name:
  ar: ابن بطة
  en: Ibn Batta
died: 387
prominence: 3
aliases:
  full:
    - عبيد الله بن محمد بن محمد بن حمدان
  kunya:
    - أبو عبد الله
  nisba:
    - العكبري
    - الحنبلي
ids:
  shamela: 143
  openiti: 0387IbnBattaCukbari
  wikidata: Q5984193
review:
  status: model-labelled
