- id: himayat-al-rasul-hima-al-tawhid
  name:
    ar: حماية الرسول حمى التوحيد
    en: Himayat al-Rasul Hima al-Tawhid
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 11167
  review:
    status: model-labelled
