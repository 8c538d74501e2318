id: hasan-al-ghaznawi
name:
  ar: حسن الغزنوي
  en: Hasan al-Ghaznawi
died: about 556
prominence: 2
fields:
  - poet
  - preacher
regions:
  - khurasan
aliases:
  known-as:
    - أشرف الغزنوي
  full:
    - حسن بن محمد
  laqab:
    - أشرف الدين
ids:
  tdv: esref-i-gaznevi
sources:
  - work: tdv
    at: esref-i-gaznevi
    for:
      - name
review:
  status: model-labelled
