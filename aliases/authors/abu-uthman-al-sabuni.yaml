id: abu-uthman-al-sabuni
name:
  ar: أبو عثمان الصابوني
  en: Abu Uthman al-Sabuni
died: 449
prominence: 3
aliases:
  full:
    - إسماعيل بن عبد الرحمن بن أحمد
  kunya:
    - أبو عثمان
  nisba:
    - الصابوني
    - النيسابوري
    - الشافعي
review:
  status: model-labelled
