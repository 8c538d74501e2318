id: ibn-udhra-al-khadrawi
name:
  ar: ابن عذرة الخضراوي
  en: Ibn Udhra al-Khadrawi
died: after 644
prominence: 1
fields:
  - grammarian
regions:
  - andalus
aliases:
  full:
    - الحسن بن عبد الرحمن بن عبد الرحيم بن عمر بن عبد الرحمن
  kunya:
    - أبو الحكم
  nisba:
    - الأنصاري
    - الأوسي
    - الخضراوي
sources:
  - work: kahhala
    at: 3/235
    for:
      - name
  - work: hadiyya
    at: 1/281
    for:
      - name
      - died
review:
  status: model-labelled
