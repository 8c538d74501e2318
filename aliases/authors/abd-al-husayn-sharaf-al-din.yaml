id: abd-al-husayn-sharaf-al-din
name:
  ar: عبد الحسين شرف الدين
  en: Abd al-Husayn Sharaf al-Din
died: 1377
prominence: 3
aliases:
  known-as:
    - شرف الدين الموسوي
  full:
    - عبد الحسين بن يوسف
  nisba:
    - الموسوي
    - العاملي
review:
  status: model-labelled
