id: muhammad-ibn-husayn-al-yamani
name:
  ar: محمد بن حسين اليمني
  en: Muhammad ibn Husayn al-Yamani
died: 400
prominence: 1
aliases:
  full:
    - محمد بن حسين بن عمر
  kunya:
    - أبو عبد الله
  nisba:
    - اليمني
ids:
  shamela: 856
  openiti: 0400IbnHusaynYamani
sources:
  - work: hadiyya
    at: 2/58
    for:
      - name
      - died
  - work: zirikli
    at: اليمني
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
