id: nasir-al-din-al-tusi
name:
  ar: نصير الدين الطوسي
  en: Nasir al-Din al-Tusi
died: 672
prominence: 4
aliases:
  known-as:
    - الطوسي
    - النصير الطوسي
    - المحقق الطوسي
    - الخواجة نصير
  full:
    - محمد بن محمد بن الحسن
  kunya:
    - أبو جعفر
  laqab:
    - نصير الدين
  nisba:
    - الطوسي
review:
  status: model-labelled
