- id: khamsat-ahadith-min-riwayat-ibn-al-arabi-al-mutaakhkhir
  name:
    ar: خمسة أحاديث من رواية ابن العربي المتأخر
    en: Khamsat Ahadith min Riwayat Ibn al-Arabi al-Muta'akhkhir
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30124
      editor: نبيل سعد الدين جرار
      publisher: أروقة للدراسات والنشر
      place: عمّان
      year: 1440/2019
  review:
    status: model-labelled
