id: abu-al-tayyib-ibn-shihab
name:
  ar: أبو الطيب ابن شهاب
  en: Abu al-Tayyib Ibn Shihab
died: after 350
prominence: 1
fields:
  - theologian
regions:
  - iraq
aliases:
  full:
    - إبراهيم بن محمد بن شهاب
  kunya:
    - أبو الطيب
  nisba:
    - البغدادي
sources:
  - work: kahhala
    at: 1/96
    for:
      - name
      - died
  - work: hadiyya
    at: 1/6
    for:
      - name
    says:
      died: 351
review:
  status: model-labelled
