id: diya-al-din-al-khazraji
name:
  ar: ضياء الدين الخزرجي
  en: Diya al-Din al-Khazraji
died: 626
prominence: 2
fields:
  - philologist
regions:
  - andalus
  - egypt
aliases:
  full:
    - عبد الله بن محمد
  kunya:
    - أبو محمد
  nisba:
    - الأندلسي
sources:
  - work: hadiyya
    at: 1/460
    for:
      - name
      - died
  - work: kashf
    at: 1/830
    for:
      - name
      - died
review:
  status: model-labelled
