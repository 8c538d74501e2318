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
sources:
  - work: kahhala
    at: 6/102
    for:
      - name
    says:
      died: 719
  - work: hadiyya
    at: 1/464
    for:
      - name
    says:
      died: 719
  - work: tdv
    at: vassaf
    for:
      - name
review:
  status: model-labelled
