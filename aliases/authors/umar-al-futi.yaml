id: umar-al-futi
name:
  ar: عمر الفوتي
  en: Umar al-Futi
died: 1280
prominence: 3
aliases:
  known-as:
    - الحاج عمر تال
  full:
    - عمر بن سعيد
  nisba:
    - الفوتي
    - الطوري
  regional:
    - El Hadj Umar Tall
    - Omar Saidou Tall
review:
  status: model-labelled
