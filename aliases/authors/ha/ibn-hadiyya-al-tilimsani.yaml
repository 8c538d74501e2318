id: ibn-hadiyya-al-tilimsani
name:
  ar: ابن هدية التلمساني
  en: Ibn Hadiyya al-Tilimsani
  translit: Ibn Hadīyah al-Tilimsānī
died: 736 or 735
prominence: 1
fields:
  - historian
regions:
  - maghrib
aliases:
  full:
    - محمد بن منصور بن علي
  kunya:
    - أبو عبد الله
  nisba:
    - القرشي
sources:
  - work: kahhala
    at: 12/52
    for:
      - name
    says:
      died: 736
  - work: hadiyya
    at: 2/149
    for:
      - name
    says:
      died: 735
review:
  status: model-labelled
