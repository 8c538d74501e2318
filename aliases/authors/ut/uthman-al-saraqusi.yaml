id: uthman-al-saraqusi
name:
  ar: عثمان السرقوسي
  en: Uthman al-Saraqusi
died: 6th century
prominence: 1
fields:
  - grammarian
  - reciter
regions:
  - egypt
aliases:
  full:
    - عثمان بن علي بن عمر
  nisba:
    - الخزرجي
    - السرقوسي
    - الصقلي
sources:
  - work: kahhala
    at: 6/263
    for:
      - name
    says:
      died: alive before 576
  - work: hadiyya
    at: 1/653
    for:
      - name
    says:
      died: about 570
review:
  status: model-labelled
