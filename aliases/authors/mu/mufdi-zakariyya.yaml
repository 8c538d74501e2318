id: mufdi-zakariyya
name:
  ar: مفدي زكريا
  en: Mufdi Zakariyya
  translit: Mufdī Zakarīyā
died: 1397
prominence: 3
regions:
  - maghrib
review:
  status: model-labelled
