- id: ahadith-musalsala
  name:
    ar: أحاديث مسلسلة
    en: Ahadith Musalsala
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29786
      recension:
        ar: ابن ناقة
        en: Ibn Naqa
  review:
    status: model-labelled
