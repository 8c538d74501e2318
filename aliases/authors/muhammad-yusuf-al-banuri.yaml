id: muhammad-yusuf-al-banuri
name:
  ar: محمد يوسف البنوري
  en: Muhammad Yusuf al-Banuri
died: 1397
prominence: 3
aliases:
  known-as:
    - البنوري
    - يوسف البنوري
  full:
    - محمد يوسف بن محمد زكريا
  nisba:
    - البنوري
    - الحسيني
review:
  status: model-labelled
