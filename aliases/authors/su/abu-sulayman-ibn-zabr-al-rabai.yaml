id: abu-sulayman-ibn-zabr-al-rabai
name:
  ar: أبو سليمان ابن زبر الربعي
  en: Abu Sulayman Ibn Zabr al-Raba'i
died: 379
prominence: 2
regions:
  - syria
aliases:
  known-as:
    - ابن زبر الربعي
  full:
    - محمد بن عبد الله بن أحمد بن ربيعة
  kunya:
    - أبو سليمان
  nisba:
    - الربعي
ids:
  shamela: 405
  openiti: 0379IbnZabrRabci
  tdv: rabai
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
