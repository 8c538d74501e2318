- id: ithaf-al-anam-bi-ahkam-wa-masail-al-siyam
  name:
    ar: إتحاف الأنام بأحكام ومسائل الصيام
    en: Ithaf al-Anam bi-Ahkam wa-Masa'il al-Siyam
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 231
      publisher: مكتبة العلوم السلفية
      year: 1442/2021
  review:
    status: model-labelled

- id: fath-al-allam-fi-dirasat-ahadith-bulugh-al-maram
  name:
    ar: فتح العلام في دراسة أحاديث بلوغ المرام
    en: Fath al-Allam fi Dirasat Ahadith Bulugh al-Maram
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 165
      publisher: دار العاصمة
      place: صنعاء
      year: 1440/2019
      volumes: 10
  relations:
    commentary-on:
      - bulugh-al-maram
  review:
    status: model-labelled
