id: yusuf-ibn-al-wakil
name:
  ar: يوسف ابن الوكيل
  en: Yusuf Ibn al-Wakil
died: after 1114
prominence: 1
fields:
  - historian
  - litterateur
regions:
  - egypt
aliases:
  full:
    - يوسف بن محمد
  kunya:
    - أبو الحجاج
sources:
  - work: kahhala
    at: 13/333
    for:
      - name
    says:
      died: alive in 1114
review:
  status: model-labelled
