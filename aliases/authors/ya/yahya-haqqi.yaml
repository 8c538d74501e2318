id: yahya-haqqi
name:
  ar: يحيى حقي
  en: Yahya Haqqi
  translit: Yaḥyá Ḥaqqī
died: 1413
prominence: 3
regions:
  - egypt
review:
  status: model-labelled
