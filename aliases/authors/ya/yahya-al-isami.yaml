id: yahya-al-isami
name:
  ar: يحيى العصامي
  en: Yahya al-Isami
died: 1074
prominence: 1
fields:
  - litterateur
regions:
  - hijaz
aliases:
  full:
    - يحيى بن عبد الملك بن جمال الدين بن صدر الدين بن عصام الدين
  nisba:
    - الإسفراييني
    - المكي
sources:
  - work: kahhala
    at: 13/210
    for:
      - name
      - died
  - work: hadiyya
    at: 2/533
    for:
      - name
      - died
review:
  status: model-labelled
