id: hassan-ibn-thabit
name:
  ar: حسان بن ثابت
  en: Hassan ibn Thabit
  translit: Ḥassān ibn Thābit
died: about 54
prominence: 4
regions:
  - hijaz
aliases:
  full:
    - حسان بن ثابت بن المنذر
  kunya:
    - أبو الوليد
  nisba:
    - الأنصاري
    - الخزرجي
  epithet:
    - شاعر الرسول
ids:
  openiti: 0054HassanIbnThabit
note: Companion from Medina, known as the poet of the Prophet.
review:
  status: model-labelled
