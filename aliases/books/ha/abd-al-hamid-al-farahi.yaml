- id: mufradat-al-quran-abd-al-hamid-al-farahi
  name:
    ar: مفردات القرآن
    en: Mufradat al-Qur'an
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 96629
      editor: محمد أجمل أيوب الإصلاحي
      publisher: دار الغرب الإسلامي
      year: 2002 CE
  ids:
    openiti: 1349CabdHamidFarahi.MufradatQuran
  review:
    status: model-labelled
