id: al-khui
name:
  ar: أبو القاسم الخوئي
  en: Abu al-Qasim al-Khu'i
died: 1413
prominence: 4
aliases:
  known-as:
    - الخوئي
    - Khoei
  full:
    - أبو القاسم بن علي أكبر
  kunya:
    - أبو القاسم
  nisba:
    - الخوئي
    - الموسوي
review:
  status: model-labelled
