id: abu-bakr-ibn-al-sabuni
name:
  ar: أبو بكر ابن الصابوني
  en: Abu Bakr Ibn al-Sabuni
died: 634
prominence: 1
regions:
  - andalus
aliases:
  full:
    - محمد بن أحمد
  kunya:
    - أبو بكر
  nisba:
    - الصدفي
    - الإشبيلي
ids:
  shamela: 2699
  openiti: 0634AbuBakrSabuni
sources:
  - work: zirikli
    at: الصابوني = محمد بن أحمد
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
