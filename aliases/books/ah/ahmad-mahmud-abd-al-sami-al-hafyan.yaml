- id: al-wafi-fi-kayfiyyat-tartil-al-quran-al-karim
  name:
    ar: الوافي في كيفية ترتيل القرآن الكريم
    en: al-Wafi fi Kayfiyyat Tartil al-Qur'an al-Karim
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 37615
  review:
    status: model-labelled
