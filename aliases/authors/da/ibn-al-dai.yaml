id: ibn-al-dai
name:
  ar: ابن الضائع
  en: Ibn al-Da'i
died: 680
prominence: 2
fields:
  - grammarian
regions:
  - andalus
aliases:
  full:
    - علي بن محمد بن علي بن يوسف
  kunya:
    - أبو الحسن
  nisba:
    - الإشبيلي
sources:
  - work: kahhala
    at: 7/224
    for:
      - name
      - died
  - work: hadiyya
    at: 1/713
    for:
      - name
      - died
review:
  status: model-labelled
