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
  - work: kahhala
    at: 10/196
    for:
      - name
      - died
  - work: hadiyya
    at: 2/51
    for:
      - died
  - work: zirikli
    at: الربعي
    for:
      - name
      - died
  - work: tdv
    at: rabai
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
