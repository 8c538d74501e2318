id: mulla-sadra
name:
  ar: ملا صدرا
  en: Mulla Sadra
died: 1045 or 1050
prominence: 4
aliases:
  known-as:
    - صدر الدين الشيرازي
  full:
    - محمد بن إبراهيم
  laqab:
    - صدر الدين
  nisba:
    - الشيرازي
    - القوامي
  epithet:
    - صدر المتألهين
review:
  status: model-labelled
