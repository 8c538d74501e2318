- id: awwal-marra-atadabbar-al-quran
  name:
    ar: أول مرة أتدبر القرآن
    en: Awwal Marra Atadabbar al-Qur'an
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 151045
      publisher: شركة إس بي
      place: الكويت
      year: 1438/2017
  review:
    status: model-labelled
