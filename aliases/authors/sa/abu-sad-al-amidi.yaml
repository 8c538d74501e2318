id: abu-sad-al-amidi
name:
  ar: أبو سعد العميدي
  en: Abu Sa'd al-Amidi
died: 433
prominence: 1
regions:
  - egypt
aliases:
  full:
    - محمد بن أحمد بن محمد
  kunya:
    - أبو سعد
  nisba:
    - العميدي
ids:
  shamela: 2384
  openiti: 0433IbnAhmadCamidi
sources:
  - work: kahhala
    at: 9/13
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
