id: al-saih-al-alawi
name:
  ar: السائح العلوي
  en: al-Sa'ih al-Alawi
died: 4th century
prominence: 1
fields:
  - alchemist
aliases:
  full:
    - علي بن محمد
  nisba:
    - الخراساني
    - الحسني
    - العلوي
sources:
  - work: kahhala
    at: 7/194
    for:
      - name
    says:
      died: 305
  - work: hadiyya
    at: 1/676
    for:
      - name
    says:
      died: about 305
review:
  status: model-labelled
