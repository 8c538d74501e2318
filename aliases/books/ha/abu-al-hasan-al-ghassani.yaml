- id: akhbar-wa-hikayat
  name:
    ar: أخبار وحكايات
    en: Akhbar wa-Hikayat
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 5650
      editor: إبراهيم صالح
      publisher: دار البشائر
  ids:
    openiti: 0315IbnFaydGhassani.AkhbarWaHikayat
  review:
    status: model-labelled
