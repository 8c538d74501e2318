id: ibn-kathir-al-makki
name:
  ar: ابن كثير المكي
  en: Ibn Kathir al-Makki
  translit: Ibn Kathīr al-Makkī
died: 120
prominence: 3
fields:
  - reciter
regions:
  - hijaz
aliases:
  full:
    - عبد الله بن كثير
  nisba:
    - الداري
ids:
  tdv: ibn-kesir-ebu-mabed
sources:
  - work: taqrib
    at: "3550"
    for:
      - name
      - died
  - work: tdv
    at: ibn-kesir-ebu-mabed
    for:
      - died
review:
  status: model-labelled
