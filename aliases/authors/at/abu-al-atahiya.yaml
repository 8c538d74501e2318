id: abu-al-atahiya
name:
  ar: أبو العتاهية
  en: Abu al-Atahiya
  translit: Abū al-ʻAtāhiyah
born: 130
died: 211 or 210
prominence: 4
regions:
  - iraq
aliases:
  full:
    - إسماعيل بن القاسم بن سويد
  kunya:
    - أبو إسحاق
  nisba:
    - العنزي
ids:
  tdv: ebul-atahiye
note: Abbasid poet known for his ascetic verse.
review:
  status: model-labelled
