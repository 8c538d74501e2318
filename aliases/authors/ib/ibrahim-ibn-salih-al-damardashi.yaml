id: ibrahim-ibn-salih-al-damardashi
name:
  ar: إبراهيم بن صالح الدمرداشي
  en: Ibrahim ibn Salih al-Damardashi
died: after 1149
prominence: 1
aliases:
  full:
    - إبراهيم بن صالح
  nisba:
    - الشامي
    - الدمرداشي
    - الأحمدي
sources:
  - work: kahhala
    at: 1/39
    for:
      - name
      - died
  - work: hadiyya
    at: 1/34
    for:
      - name
review:
  status: model-labelled
