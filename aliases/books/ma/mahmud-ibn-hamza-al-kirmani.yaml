- id: asrar-al-takrar-fi-al-quran
  name:
    ar: البرهان في توجيه متشابه القرآن
    en: al-Burhan fi Tawjih Mutashabih al-Qur'an
  genres:
    - quranic-sciences
  prominence: 2
  aliases:
    popular-name:
      - أسرار التكرار في القرآن
  editions:
    - shamela: 3580
      editor: عبد القادر أحمد عطا
      publisher: دار الفضيلة
  review:
    status: model-labelled

- id: gharaib-al-tafsir-wa-ajaib-al-tawil
  name:
    ar: غرائب التفسير وعجائب التأويل
    en: Ghara'ib al-Tafsir wa-Aja'ib al-Ta'wil
  genres:
    - tafsir
  prominence: 2
  aliases:
    short-title:
      - غرائب التفسير
  editions:
    - shamela: 12820
      publisher: دار القبلة للثقافة الإسلامية
  review:
    status: model-labelled

- id: lubab-al-tafasir
  name:
    ar: لباب التفاسير
    en: Lubab al-Tafasir
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 36
  review:
    status: model-labelled
