id: nafis-al-din-al-alawi
name:
  ar: نفيس الدين العلوي
  en: Nafis al-Din al-Alawi
born: 745
died: 825
prominence: 1
school: hanafi
fields:
  - traditionist
regions:
  - yemen
aliases:
  full:
    - سليمان بن إبراهيم بن عمر
  kunya:
    - أبو الربيع
  laqab:
    - نفيس الدين
  nisba:
    - العلوي
    - اليمني
sources:
  - work: kahhala
    at: 4/252
    for:
      - name
      - died
  - work: hadiyya
    at: 1/402
    for:
      - name
      - born
      - school
    says:
      died: 815
review:
  status: model-labelled
