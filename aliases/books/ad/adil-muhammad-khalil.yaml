- id: awwal-marra-atadabbar-al-quran
  name:
    ar: أول مرة أتدبر القرآن
    en: Awwal Marra Atadabbar al-Qur'an
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 151045
  review:
    status: model-labelled
