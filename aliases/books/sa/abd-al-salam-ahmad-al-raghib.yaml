- id: wazifat-al-sura-al-fanniyya-fi-al-quran
  name:
    ar: وظيفة الصورة الفنية في القرآن
    en: Wazifat al-Sura al-Fanniyya fi al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 38131
  review:
    status: model-labelled
