- id: al-mujtaba-min-mushkil-irab-al-quran
  name:
    ar: المجتبى من مشكل إعراب القرآن
    en: al-Mujtaba min Mushkil I'rab al-Qur'an
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 9617
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
      year: 1426
      volumes: 4
  review:
    status: model-labelled

- id: inayat-al-muslimin-bi-al-lugha-al-arabiyya-ahmad-al-kharrat
  name:
    ar: عناية المسلمين باللغة العربية خدمة للقرآن الكريم
    en: Inayat al-Muslimin bi-l-Lugha al-Arabiyya
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 11310
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      volumes: 1
  review:
    status: model-labelled

- id: manhaj-ibn-al-athir-al-jazari-fi-musannafihi-al-nihaya
  name:
    ar: منهج ابن الأثير الجزري في مصنفه النهاية في غريب الحديث والأثر
    en: Manhaj Ibn al-Athir al-Jazari fi Musannafihi al-Nihaya
  genres:
    - dictionaries
  prominence: 1
  editions:
    - shamela: 12098
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
      volumes: 1
  relations:
    study-of:
      - al-nihaya-fi-gharib-al-hadith
  review:
    status: model-labelled
