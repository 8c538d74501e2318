id: al-shaykh-al-tusi
name:
  ar: الشيخ الطوسي
  en: al-Shaykh al-Tusi
died: 460
prominence: 4
aliases:
  known-as:
    - الطوسي
  full:
    - محمد بن الحسن بن علي
  kunya:
    - أبو جعفر
  nisba:
    - الطوسي
  epithet:
    - شيخ الطائفة
review:
  status: model-labelled
