- id: ibn-qayyim-al-jawziyya-wa-juhuduhu-fi-khidmat-al-sunna
  name:
    ar: ابن قيم الجوزية وجهوده في خدمة السنة النبوية وعلومها
    en: Ibn Qayyim al-Jawziyya wa-Juhuduhu fi Khidmat al-Sunna
  genres:
    - hadith-defects
  prominence: 1
  editions:
    - shamela: 11401
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1424/2004
      volumes: 3
  review:
    status: model-labelled
