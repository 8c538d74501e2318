id: khamis-al-shaqsi
name:
  ar: خميس الشقصي
  en: Khamis al-Shaqsi
prominence: 2
school: ibadi
tradition: ibadi
regions:
  - oman
aliases:
  full:
    - خميس بن سعيد
review:
  status: model-labelled
