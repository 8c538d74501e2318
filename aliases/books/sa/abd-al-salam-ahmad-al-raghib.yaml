- id: wazifat-al-sura-al-fanniyya-fi-al-quran
  name:
    ar: وظيفة الصورة الفنية في القرآن
    en: Wazifat al-Sura al-Fanniyya fi al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 38131
      publisher: فصلت للدراسات والترجمة والنشر
      place: حلب
      year: 1422/2001
  review:
    status: model-labelled
