id: ibn-sakhr-al-azdi
name:
  ar: ابن صخر الأزدي
  en: Ibn Sakhr al-Azdi
died: 443
prominence: 1
aliases:
  full:
    - محمد بن علي بن محمد بن صخر
  kunya:
    - أبو الحسن
  nisba:
    - الأزدي
    - البصري
ids:
  shamela: 2212
  openiti: 0443IbnCaliBasri
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
