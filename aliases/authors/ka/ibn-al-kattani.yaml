id: ibn-al-kattani
name:
  ar: ابن الكتاني
  en: Ibn al-Kattani
died: about 420
prominence: 1
regions:
  - andalus
aliases:
  full:
    - محمد بن الحسن
  kunya:
    - أبو عبد الله
ids:
  shamela: 882
  openiti: 0420IbnHasanTabib
sources:
  - work: kahhala
    at: 9/187
    for:
      - name
    says:
      died: 420
  - work: shamela
    for:
      - died
review:
  status: model-labelled
