- id: al-burhan-fi-ulum-al-quran-abu-al-hasan-al-hawfi
  name:
    ar: البرهان في علوم القرآن
    en: al-Burhan fi Ulum al-Qur'an
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 14114
  ids:
    openiti: 0430AbuHasanHufi.Burhan
  sources:
    - work: kashf
      at: 1/241
      for:
        - author
    - work: kahhala
      at: 7/5
      for:
        - author
  review:
    status: model-labelled
