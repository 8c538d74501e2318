- id: min-islam-al-quran-ila-islam-al-hadith
  name:
    ar: من إسلام القرآن إلى إسلام الحديث
    en: Min Islam al-Qur'an ila Islam al-Hadith
  genres:
    - general
  prominence: 2
  review:
    status: model-labelled
