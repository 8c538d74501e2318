id: jumayyil-ibn-khamis-al-sadi
name:
  ar: جميل بن خميس السعدي
  en: Jumayyil ibn Khamis al-Sa'di
prominence: 2
school: ibadi
tradition: ibadi
regions:
  - oman
review:
  status: model-labelled
