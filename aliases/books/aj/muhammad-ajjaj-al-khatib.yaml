- id: abu-hurayra-rawiyat-al-islam
  name:
    ar: أبو هريرة راوية الإسلام
    en: Abu Hurayra Rawiyat al-Islam
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 29967
      publisher: مكتبة وهبة
      year: 1402/1982
  review:
    status: model-labelled

- id: al-sunna-qabla-al-tadwin
  name:
    ar: السنة قبل التدوين
    en: al-Sunna qabla al-Tadwin
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 96178
      publisher: دار الفكر
      place: بيروت
      year: 1400/1980
  review:
    status: model-labelled

- id: lamahat-fi-al-maktaba-wa-al-bahth-wa-al-masadir
  name:
    ar: لمحات في المكتبة والبحث والمصادر
    en: Lamahat fi al-Maktaba wa-l-Bahth wa-l-Masadir
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 11365
      publisher: مؤسسة الرسالة
      year: 1422/2001
      volumes: 1
  review:
    status: model-labelled
