id: wassaf-al-hadra
name:
  ar: وصاف الحضرة
  en: Wassaf al-Hadra
died: about 730
prominence: 2
regions:
  - iran
aliases:
  full:
    - عبد الله بن فضل الله
  nisba:
    - الشيرازي
ids:
  viaf: "63890560"
  tdv: vassaf
review:
  status: model-labelled
