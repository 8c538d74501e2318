- id: al-ajwiba-al-aythawiyya
  name:
    ar: الأجوبة العيثاوية عن المسائل الطرابلسية
    en: al-Ajwiba al-Aythawiyya
  genres:
    - shafii-fiqh
  prominence: 1
  editions:
    - shamela: 297
      editor: عمرو عبد العظيم الحويني
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1436/2015
  review:
    status: model-labelled
