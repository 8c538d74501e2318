- id: dirasat-usuliyya-fi-al-quran-al-karim
  name:
    ar: دراسات أصولية في القرآن الكريم
    en: Dirasat Usuliyya fi al-Qur'an al-Karim
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 37973
      publisher: مكتبة ومطبعة الإشعاع الفنية
      place: القاهرة
      year: 1422/2002
  review:
    status: model-labelled
