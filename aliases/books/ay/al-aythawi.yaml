- id: al-ajwiba-al-aythawiyya
  name:
    ar: الأجوبة العيثاوية عن المسائل الطرابلسية
    en: al-Ajwiba al-Aythawiyya
  genres:
    - shafii-fiqh
  prominence: 1
  editions:
    - shamela: 297
  review:
    status: model-labelled
