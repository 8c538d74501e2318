- id: nuzhat-al-anzar
  name:
    ar: نزهة الأنظار في عجائب التواريخ والأخبار
    en: Nuzhat al-Anzar
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 17048
  ids:
    openiti: 1228MahmudMaqdishSafaqsi.NuzhatAnzar
  review:
    status: model-labelled
