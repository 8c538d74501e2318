id: umar-ibn-ibrahim-al-zaydi-al-kufi
name:
  ar: عمر بن إبراهيم الزيدي الكوفي
  en: Umar ibn Ibrahim al-Zaydi al-Kufi
born: 442
died: 539
prominence: 2
fields:
  - grammarian
  - traditionist
regions:
  - iraq
aliases:
  full:
    - عمر بن إبراهيم بن محمد
  kunya:
    - أبو البركات
  nisba:
    - الزيدي
    - الحسيني
sources:
  - work: kahhala
    at: 13/408
    for:
      - name
      - born
      - died
review:
  status: model-labelled
