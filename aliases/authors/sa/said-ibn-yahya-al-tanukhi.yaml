id: said-ibn-yahya-al-tanukhi
name:
  ar: سعيد بن يحيى التنوخي
  en: Sa'id ibn Yahya al-Tanukhi
died: 426
prominence: 1
fields:
  - reciter
regions:
  - andalus
aliases:
  full:
    - سعيد بن يحيى بن سلمة
  kunya:
    - أبو عثمان
  nisba:
    - التنوخي
sources:
  - work: kahhala
    at: 4/234
    for:
      - name
      - died
  - work: hadiyya
    at: 1/390
    for:
      - name
      - died
review:
  status: model-labelled
