id: abu-al-husayn-al-razi
name:
  ar: أبو الحسين الرازي
  en: Abu al-Husayn al-Razi
  translit: Abū al-Ḥusayn al-Rāzī
died: 347
prominence: 1
fields:
  - traditionist
regions:
  - syria
aliases:
  full:
    - محمد بن عبد الله بن جعفر
sources:
  - work: kahhala
    at: 10/207
    for:
      - name
      - died
  - work: hadiyya
    at: 2/43
    for:
      - name
      - died
review:
  status: model-labelled
