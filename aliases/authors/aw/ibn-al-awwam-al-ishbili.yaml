id: ibn-al-awwam-al-ishbili
name:
  ar: ابن العوام الإشبيلي
  en: Ibn al-Awwam al-Ishbili
died: about 580
prominence: 2
regions:
  - andalus
aliases:
  full:
    - يحيى بن محمد
  kunya:
    - أبو زكريا
ids:
  tdv: ibnul-avvam
sources:
  - work: kahhala
    at: 13/222
    for:
      - name
    says:
      died: 540
  - work: hadiyya
    at: 2/520
    for:
      - name
    says:
      died: about 545
  - work: tdv
    at: ibnul-avvam
    for:
      - name
review:
  status: model-labelled
