id: abd-al-jalil-al-bilgrami
name:
  ar: عبد الجليل البلكرامي
  en: Abd al-Jalil al-Bilgrami
  translit: ʻAbd al-Jalīl al-Bilgrāmī
born: 1071
died: 1138
prominence: 2
fields:
  - litterateur
  - poet
regions:
  - south-asia
aliases:
  full:
    - عبد الجليل بن أحمد
  nisba:
    - الحسيني
    - الواسطي
ids:
  tdv: abdulcelil-i-bilgrami
sources:
  - work: kahhala
    at: 5/82
    for:
      - name
      - born
    says:
      died: 1137
  - work: tdv
    at: abdulcelil-i-bilgrami
    for:
      - name
      - died
review:
  status: model-labelled
