id: ibn-al-tilmidh
name:
  ar: ابن التلميذ
  en: Ibn al-Tilmidh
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
  - work: tdv
    for:
      - died
review:
  status: model-labelled
