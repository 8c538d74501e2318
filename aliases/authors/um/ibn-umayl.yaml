id: ibn-umayl
name:
  ar: ابن أميل
  en: Ibn Umayl
died: 4th century
prominence: 2
fields:
  - alchemist
regions:
  - egypt
aliases:
  full:
    - محمد بن أميل
  kunya:
    - أبو عبد الله
  nisba:
    - التميمي
sources:
  - work: kahhala
    at: 9/68
    for:
      - name
    says:
      died: 170
  - work: hadiyya
    at: 2/8
    for:
      - name
    says:
      died: 170
review:
  status: model-labelled
