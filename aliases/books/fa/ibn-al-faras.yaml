- id: ahkam-al-quran-ibn-al-faras
  name:
    ar: أحكام القرآن
    en: Ahkam al-Qur'an
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 133357
  ids:
    openiti: 0597IbnFarasAndalusi.AhkamQuran
  review:
    status: model-labelled
