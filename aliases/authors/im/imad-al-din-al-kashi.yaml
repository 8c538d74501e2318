id: imad-al-din-al-kashi
name:
  ar: عماد الدين الكاشي
  en: Imad al-Din al-Kashi
died: after 745
prominence: 2
fields:
  - mathematician
regions:
  - iran
aliases:
  full:
    - يحيى بن أحمد
  laqab:
    - عماد الدين
  nisba:
    - الكاشي
    - الكاشاني
sources:
  - work: kahhala
    at: 13/184
    for:
      - name
    says:
      died: alive in 745
review:
  status: model-labelled
