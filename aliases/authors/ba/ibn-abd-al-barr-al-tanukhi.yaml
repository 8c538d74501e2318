id: ibn-abd-al-barr-al-tanukhi
name:
  ar: ابن عبد البر التنوخي
  en: Ibn Abd al-Barr al-Tanukhi
died: 737
prominence: 1
fields:
  - historian
regions:
  - ifriqiya
aliases:
  full:
    - عبد الله بن محمد بن أبي القاسم بن علي بن عبد البر
  kunya:
    - أبو محمد
  nisba:
    - التنوخي
sources:
  - work: kahhala
    at: 6/138
    for:
      - name
      - died
review:
  status: model-labelled
