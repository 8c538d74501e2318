- id: gharaib-al-quran-al-naysaburi
  name:
    ar: غرائب القرآن ورغائب الفرقان
    en: Ghara'ib al-Qur'an
  genres:
    - tafsir
  prominence: 2
  aliases:
    short-title:
      - غرائب القرآن
    popular-name:
      - تفسير النيسابوري
  editions:
    - shamela: 23613
      editor: زكريا عميرات
      publisher: دار الكتب العلمية
  review:
    status: model-labelled
