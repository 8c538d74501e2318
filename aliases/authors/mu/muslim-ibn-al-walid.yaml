id: muslim-ibn-al-walid
name:
  ar: مسلم بن الوليد
  en: Muslim ibn al-Walid
died: 208
prominence: 2
regions:
  - iraq
aliases:
  epithet:
    - صريع الغواني
review:
  status: model-labelled
