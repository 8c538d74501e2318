- id: al-dakhil-fi-tafsir-al-quran-al-karim
  name:
    ar: الدخيل في تفسير القرآن الكريم
    en: al-Dakhil fi Tafsir al-Qur'an al-Karim
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 30169
  review:
    status: model-labelled
