id: ibn-al-dallaj
name:
  ar: ابن الدلاج
  en: Ibn al-Dallaj
  translit: Ibn al-Dallāj
died: about 1099
prominence: 1
fields:
  - physician
aliases:
  full:
    - عبد الواحد بن محمد بن عبد الواحد
  nisba:
    - المغربي
ids:
  tdv: ibnud-dellac
sources:
  - work: tdv
    at: ibnud-dellac
    for:
      - name
review:
  status: model-labelled
