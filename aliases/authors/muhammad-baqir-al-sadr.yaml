id: muhammad-baqir-al-sadr
name:
  ar: محمد باقر الصدر
  en: Muhammad Baqir al-Sadr
died: 1400
prominence: 4
aliases:
  known-as:
    - باقر الصدر
    - الشهيد الصدر
  full:
    - محمد باقر بن حيدر
  nisba:
    - الصدر
    - الموسوي
review:
  status: model-labelled
