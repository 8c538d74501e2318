id: awhad-al-din-al-bilgrami
name:
  ar: أوحد الدين البلكرامي
  en: Awhad al-Din al-Bilgrami
  translit: Awḥad al-Dīn al-Bilgrāmī
died: 13th century
prominence: 2
fields:
  - philologist
regions:
  - south-asia
aliases:
  full:
    - أوحد الدين بن علي أحمد
  nisba:
    - العثماني
ids:
  tdv: bilgrami-evhaduddin
sources:
  - work: tdv
    at: bilgrami-evhaduddin
    for:
      - name
review:
  status: model-labelled
