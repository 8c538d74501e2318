id: ibn-malkun
name:
  ar: ابن ملكون
  en: Ibn Malkun
died: 581 or 584
prominence: 2
fields:
  - grammarian
regions:
  - andalus
aliases:
  full:
    - إبراهيم بن محمد بن منذر بن سعيد
  kunya:
    - أبو إسحاق
  nisba:
    - الحضرمي
    - الإشبيلي
sources:
  - work: kahhala
    at: 1/108
    for:
      - name
    says:
      died: 584
  - work: hadiyya
    at: 1/10
    for:
      - name
    says:
      died: 584
review:
  status: model-labelled
