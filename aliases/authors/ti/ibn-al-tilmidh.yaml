id: ibn-al-tilmidh
name:
  ar: ابن التلميذ
  en: Ibn al-Tilmidh
born: 466
died: 560
prominence: 2
tradition: christian
regions:
  - iraq
aliases:
  full:
    - هبة الله بن صاعد
  laqab:
    - أمين الدولة
ids:
  tdv: ibnut-tilmiz
sources:
  - work: kahhala
    at: 13/138
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/505
    for:
      - name
      - died
  - work: tdv
    at: ibnut-tilmiz
    for:
      - name
      - died
review:
  status: model-labelled
