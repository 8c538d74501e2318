- id: al-mutaqad-wa-atharuhu-ala-masail-usul-al-fiqh
  name:
    ar: المعتقد وأثره على مسائل أصول الفقه
    en: al-Mu'taqad wa-Atharuhu ala Masa'il Usul al-Fiqh
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 1356
      publisher: دار طيبة الخضراء
      place: مكة المكرمة
      year: 1444/2023
  review:
    status: model-labelled

- id: dirasat-usuliyya-tatbiqiyya-ala-ayat-al-ahkam
  name:
    ar: دراسات أصولية تطبيقية على آيات الأحكام
    en: Dirasat Usuliyya Tatbiqiyya ala Ayat al-Ahkam
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 1354
      publisher: دار طيبة الخضراء
      place: مكة المكرمة
      year: 1443/2021
  review:
    status: model-labelled

- id: fath-al-jalil-fi-al-taliq-ala-kitab-al-iklil
  name:
    ar: فتح الجليل في التعليق على كتاب الإكليل
    en: Fath al-Jalil fi al-Ta'liq ala Kitab al-Iklil
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 1355
  relations:
    gloss-on:
      - al-iklil-al-suyuti
  review:
    status: model-labelled

- id: fath-al-allam-fi-bayan-maakhidh-al-ahkam
  name:
    ar: فتح العلام في بيان مآخذ الأحكام
    en: Fath al-Allam fi Bayan Ma'akhidh al-Ahkam
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 1359
      publisher: دار طيبة الخضراء
      place: مكة المكرمة
      year: 1444/2023
  review:
    status: model-labelled
