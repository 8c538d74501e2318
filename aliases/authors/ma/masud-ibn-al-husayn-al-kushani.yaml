id: masud-ibn-al-husayn-al-kushani
name:
  ar: مسعود بن الحسين الكشاني
  en: Mas'ud ibn al-Husayn al-Kushani
born: 447
died: 520
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - central-asia
aliases:
  full:
    - مسعود بن الحسين بن الحسن بن محمد بن إبراهيم
  laqab:
    - ركن الدين
sources:
  - work: kahhala
    at: 12/226
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/428
    for:
      - name
      - died
      - school
review:
  status: model-labelled
