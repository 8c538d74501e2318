id: abu-nasr-al-khabbaz
name:
  ar: أبو نصر الخباز
  en: Abu Nasr al-Khabbaz
died: 442
prominence: 1
fields:
  - reciter
regions:
  - iraq
aliases:
  full:
    - أحمد بن مسرور بن عبد الوهاب
  kunya:
    - أبو نصر
  nisba:
    - البغدادي
sources:
  - work: kahhala
    at: 2/175
    for:
      - name
      - died
  - work: hadiyya
    at: 1/76
    for:
      - name
      - died
review:
  status: model-labelled
