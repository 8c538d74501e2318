id: jamal-al-din-al-afghani
name:
  ar: جمال الدين الأفغاني
  en: Jamal al-Din al-Afghani
died: 1314
prominence: 4
aliases:
  known-as:
    - الأفغاني
    - جمال الدين الأسدآبادي
  full:
    - محمد بن صفدر
  laqab:
    - جمال الدين
  nisba:
    - الأفغاني
    - الأسدآبادي
    - الحسيني
review:
  status: model-labelled
