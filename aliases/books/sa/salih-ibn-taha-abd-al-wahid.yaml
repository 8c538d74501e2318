- id: subul-al-salam-min-sahih-sirat-khayr-al-anam
  name:
    ar: سبل السلام من صحيح سيرة خير الأنام
    en: Subul al-Salam min Sahih Sirat Khayr al-Anam
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 97933
      editor: سليم بن عيد الهلالي ومشهور بن حسن آل سلمان
      publisher: مكتبة الغرباء
      year: 1428
  review:
    status: model-labelled
