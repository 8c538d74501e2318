id: al-albani
name:
  ar: الألباني
  en: al-Albani
died: 1420
prominence: 5
aliases:
  known-as:
    - ناصر الدين الألباني
    - محمد ناصر الدين الألباني
  full:
    - محمد ناصر الدين بن نوح نجاتي
  kunya:
    - أبو عبد الرحمن
  laqab:
    - ناصر الدين
  nisba:
    - الألباني
ids:
  shamela: 414
review:
  status: model-labelled
