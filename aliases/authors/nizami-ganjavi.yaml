id: nizami-ganjavi
name:
  ar: نظامي الكنجوي
  en: Nizami al-Ganjawi
died: about 605
prominence: 4
aliases:
  known-as:
    - Nizami Ganjavi
    - نظامي
  full:
    - إلياس بن يوسف
  kunya:
    - أبو محمد
  laqab:
    - جمال الدين
    - نظام الدين
  nisba:
    - الكنجوي
review:
  status: model-labelled
