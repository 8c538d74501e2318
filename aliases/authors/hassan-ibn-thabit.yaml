id: hassan-ibn-thabit
name:
  ar: حسان بن ثابت
  en: Hassan ibn Thabit
died: about 54
prominence: 4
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
review:
  status: model-labelled
