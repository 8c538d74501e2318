- id: bughyat-al-nuqqad-al-naqala
  name:
    ar: بغية النقاد النقلة
    en: Bughyat al-Nuqqad al-Naqala
  genres:
    - hadith-defects
  prominence: 2
  editions:
    - shamela: 16636
  relations:
    study-of:
      - bayan-al-wahm-wa-al-iham
  ids:
    openiti: 0642IbnMawaq.BughyatNuqqad
  review:
    status: model-labelled
