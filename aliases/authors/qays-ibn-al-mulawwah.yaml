id: qays-ibn-al-mulawwah
name:
  ar: قيس بن الملوح
  en: Qays ibn al-Mulawwah
died: about 68
prominence: 4
aliases:
  known-as:
    - مجنون ليلى
  full:
    - قيس بن الملوح بن مزاحم
  nisba:
    - العامري
review:
  status: model-labelled
