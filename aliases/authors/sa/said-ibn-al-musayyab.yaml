id: said-ibn-al-musayyab
name:
  ar: سعيد بن المسيب
  en: Sa'id ibn al-Musayyab
  translit: Saʻīd ibn al-Musayyab
died: 94
prominence: 4
regions:
  - hijaz
aliases:
  known-as:
    - ابن المسيب
  kunya:
    - أبو محمد
  nisba:
    - المخزومي
ids:
  tdv: said-b-museyyeb
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
