- id: al-fawaid-wa-al-akhbar-ibn-hamakan
  name:
    ar: الفوائد والأخبار
    en: al-Fawa'id wa-l-Akhbar
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 26505
  ids:
    openiti: 0405IbnHusaynHamadhani.FawaidWaAkhbar
  review:
    status: model-labelled
