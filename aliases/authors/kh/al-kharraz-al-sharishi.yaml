id: al-kharraz-al-sharishi
name:
  ar: الخراز الشريشي
  en: al-Kharraz al-Sharishi
died: 718
prominence: 2
aliases:
  full:
    - محمد بن محمد بن إبراهيم
  kunya:
    - أبو عبد الله
  nisba:
    - الخراز
    - الشريشي
    - الأموي
ids:
  tdv: harraz-muhammed-b-muhammed
sources:
  - work: kahhala
    at: 11/176
    for:
      - name
      - died
  - work: tdv
    at: harraz-muhammed-b-muhammed
    for:
      - died
review:
  status: model-labelled
