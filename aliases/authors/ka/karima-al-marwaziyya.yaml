id: karima-al-marwaziyya
name:
  ar: كريمة المروزية
  en: Karima al-Marwaziyya
died: 463
prominence: 2
regions:
  - hijaz
aliases:
  full:
    - كريمة بنت أحمد بن محمد
  kunya:
    - أم الكرام
review:
  status: model-labelled
