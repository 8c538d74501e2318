id: al-shaykh-al-saduq
name:
  ar: الشيخ الصدوق
  en: al-Shaykh al-Saduq
died: 381
prominence: 4
aliases:
  known-as:
    - الصدوق
    - ابن بابويه
  full:
    - محمد بن علي بن الحسين بن موسى بن بابويه
  kunya:
    - أبو جعفر
  nisba:
    - القمي
review:
  status: model-labelled
