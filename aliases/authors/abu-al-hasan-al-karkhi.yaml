id: abu-al-hasan-al-karkhi
name:
  ar: أبو الحسن الكرخي
  en: Abu al-Hasan al-Karkhi
died: 340
prominence: 3
aliases:
  known-as:
    - الكرخي
  full:
    - عبيد الله بن الحسين بن دلال
  kunya:
    - أبو الحسن
  nisba:
    - الكرخي
    - الحنفي
review:
  status: model-labelled
