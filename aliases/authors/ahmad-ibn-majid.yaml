id: ahmad-ibn-majid
name:
  ar: أحمد بن ماجد
  en: Ahmad ibn Majid
died: after 904
prominence: 3
aliases:
  known-as:
    - ابن ماجد
  laqab:
    - شهاب الدين
review:
  status: model-labelled
