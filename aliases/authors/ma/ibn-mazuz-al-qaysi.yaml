id: ibn-mazuz-al-qaysi
name:
  ar: ابن معزوز القيسي
  en: Ibn Ma'zuz al-Qaysi
died: about 625
prominence: 1
fields:
  - grammarian
regions:
  - andalus
aliases:
  full:
    - يوسف بن معزوز
  nisba:
    - القيسي
    - الأندلسي
sources:
  - work: kahhala
    at: 13/336
    for:
      - name
    says:
      died: 625
review:
  status: model-labelled
