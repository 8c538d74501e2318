- id: fath-al-munim
  name:
    ar: فتح المنعم شرح صحيح مسلم
    en: Fath al-Mun'im
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    short-title:
      - فتح المنعم
  editions:
    - shamela: 13960
      publisher: دار الشروق
      year: 1423/2002
      volumes: 10
  relations:
    commentary-on:
      - sahih-muslim
  review:
    status: model-labelled

- id: al-sunna-kulluha-tashri
  name:
    ar: السنة كلها تشريع
    en: al-Sunna Kulluha Tashri
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 36192
      publisher: مجلة كلية الشريعة بجامعة قطر
  review:
    status: model-labelled

- id: al-sunna-wa-al-tashri
  name:
    ar: السنة والتشريع
    en: al-Sunna wa-l-Tashri
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 9925
      publisher: مجمع البحوث الإسلامية
      year: 1411
  review:
    status: model-labelled

- id: al-manhal-al-hadith-fi-sharh-al-hadith
  name:
    ar: المنهل الحديث في شرح الحديث
    en: al-Manhal al-Hadith fi Sharh al-Hadith
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 14106
      publisher: دار المدار الإسلامي
      year: 2002 CE
      volumes: 4
  review:
    status: model-labelled
