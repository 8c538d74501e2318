id: nasrak-al-kindi
name:
  ar: نصرك الكندي
  en: Nasrak al-Kindi
born: 223
died: 293
prominence: 1
fields:
  - traditionist
regions:
  - iraq
  - central-asia
aliases:
  full:
    - نصر بن أحمد بن نصر بن عبد العزيز
  kunya:
    - أبو محمد
  nisba:
    - الكندي
    - البغدادي
sources:
  - work: kahhala
    at: 13/88
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/490
    for:
      - name
      - died
review:
  status: model-labelled
