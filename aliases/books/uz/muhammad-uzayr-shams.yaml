- id: al-jami-li-sirat-shaykh-al-islam-ibn-taymiyya
  name:
    ar: الجامع لسيرة شيخ الإسلام ابن تيمية خلال سبعة قرون
    en: al-Jami li-Sirat Shaykh al-Islam Ibn Taymiyya
  co_authors:
    - ali-al-imran
  genres:
    - biography
  prominence: 2
  aliases:
    full-title:
      - الجامع لسيرة شيخ الإسلام ابن تيمية خلال سبعة قرون وتكملة الجامع
  editions:
    - shamela: 17563
      editor: سليمان بن عبد الله العمير وجديع بن محمد الجديع
      publisher: دار عطاءات العلم
      place: الرياض
      year: 1440/2019
  review:
    status: model-labelled

- id: muallafat-ibn-qayyim-al-jawziyya
  name:
    ar: مؤلفات ابن قيم الجوزية نسخها الخطية وطبعاتها
    en: Mu'allafat Ibn Qayyim al-Jawziyya
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 221
  review:
    status: model-labelled
