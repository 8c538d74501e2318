id: ibn-khazraj-al-ishbili
name:
  ar: ابن خزرج الإشبيلي
  en: Ibn Khazraj al-Ishbili
born: 407
died: 478
prominence: 1
fields:
  - traditionist
  - historian
regions:
  - andalus
aliases:
  full:
    - عبد الله بن إسماعيل بن محمد
  kunya:
    - أبو محمد
  nisba:
    - اللخمي
    - الإشبيلي
sources:
  - work: kahhala
    at: 6/35
    for:
      - name
      - born
      - died
review:
  status: model-labelled
