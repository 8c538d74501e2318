id: ibn-sahib-al-salat
name:
  ar: ابن صاحب الصلاة
  en: Ibn Sahib al-Salat
died: after 594
prominence: 2
fields:
  - historian
regions:
  - andalus
aliases:
  full:
    - عبد الملك بن محمد بن أحمد
  nisba:
    - الباجي
    - الإشبيلي
ids:
  tdv: ibn-sahibussalat
sources:
  - work: tdv
    at: ibn-sahibussalat
    for:
      - name
review:
  status: model-labelled
