id: hammad-al-rawiya
name:
  ar: حماد الراوية
  en: Hammad al-Rawiya
died: about 155
prominence: 2
aliases:
  full:
    - حماد بن سابور
    - حماد بن ميسرة
  kunya:
    - أبو القاسم
  nisba:
    - الكوفي
ids:
  tdv: hammad-er-raviye
sources:
  - work: zirikli
    at: الراوية = حماد بن سابور
    for:
      - name
    says:
      died: 155
  - work: tdv
    at: hammad-er-raviye
    for:
      - name
review:
  status: model-labelled
