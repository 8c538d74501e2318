- id: al-ilm-abu-khaythama
  name:
    ar: العلم
    en: al-Ilm
  genres:
    - hadith-collections
    - piety
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 7777
  ids:
    openiti: 0234AbuKhaythamaNisai.Cilm
  review:
    status: model-labelled
