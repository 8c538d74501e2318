id: ibn-abi-al-saqr-al-anbari
name:
  ar: ابن أبي الصقر الأنباري
  en: Ibn Abi al-Saqr al-Anbari
died: 476
prominence: 1
aliases:
  full:
    - محمد بن أحمد بن محمد
  kunya:
    - أبو طاهر
  nisba:
    - الأنباري
ids:
  shamela: 1626
  openiti: 0476IbnAbiSaqrAnbari
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
