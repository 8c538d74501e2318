id: al-khayali
name:
  ar: الخيالي
  en: al-Khayali
died: about 870
prominence: 2
school: hanafi
regions:
  - anatolia
aliases:
  full:
    - أحمد بن موسى
ids:
  tdv: hayali
review:
  status: model-labelled
