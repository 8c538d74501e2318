- id: ahadith-awali-wa-fawaid-muntaqat-wa-inshadat
  name:
    ar: أحاديث عوالي وفوائد منتقاة وإنشادات
    en: Ahadith Awali wa-Fawa'id Muntaqat wa-Inshadat
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29769
  ids:
    openiti: 0470IbnMuhammadKufi.Cawali
  sources:
    - work: shamela
      at: "29769"
      for:
        - name
        - author
  review:
    status: model-labelled
