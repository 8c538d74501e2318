id: abu-al-hasan-al-bisyawi
name:
  ar: أبو الحسن البسيوي
  en: Abu al-Hasan al-Bisyawi
prominence: 2
school: ibadi
tradition: ibadi
regions:
  - oman
teachers:
  - ibn-baraka
aliases:
  full:
    - علي بن محمد
  nisba:
    - البسياني
review:
  status: model-labelled
