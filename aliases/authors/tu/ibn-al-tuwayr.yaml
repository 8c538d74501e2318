id: ibn-al-tuwayr
name:
  ar: ابن الطوير
  en: Ibn al-Tuwayr
died: 617
prominence: 2
fields:
  - historian
regions:
  - egypt
aliases:
  full:
    - عبد السلام بن الحسن بن عبد السلام
  kunya:
    - أبو محمد
  nisba:
    - الفهري
    - القيسراني
ids:
  tdv: ibnut-tuveyr
sources:
  - work: tdv
    at: ibnut-tuveyr
    for:
      - name
      - died
review:
  status: model-labelled
