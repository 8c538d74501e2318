id: ibn-abi-al-husayn-al-ansi
name:
  ar: ابن أبي الحسين العنسي
  en: Ibn Abi al-Husayn al-Ansi
died: 671
prominence: 1
fields:
  - philologist
  - statesman
regions:
  - ifriqiya
aliases:
  kunya:
    - أبو عبد الله
  nisba:
    - العنسي
sources:
  - work: kahhala
    at: 9/240
    for:
      - name
      - died
review:
  status: model-labelled
