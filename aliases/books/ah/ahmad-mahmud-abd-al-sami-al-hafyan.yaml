- id: al-wafi-fi-kayfiyyat-tartil-al-quran-al-karim
  name:
    ar: الوافي في كيفية ترتيل القرآن الكريم
    en: al-Wafi fi Kayfiyyat Tartil al-Qur'an al-Karim
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 37615
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1421/2000
  review:
    status: model-labelled
