id: abu-al-atahiya
name:
  ar: أبو العتاهية
  en: Abu al-Atahiya
died: 211 or 210
prominence: 4
aliases:
  full:
    - إسماعيل بن القاسم بن سويد
  kunya:
    - أبو إسحاق
  nisba:
    - العنزي
review:
  status: model-labelled
