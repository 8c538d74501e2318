- id: bughyat-al-nuqqad-al-naqala
  name:
    ar: بغية النقاد النقلة
    en: Bughyat al-Nuqqad al-Naqala
  genres:
    - hadith-defects
  prominence: 2
  editions:
    - shamela: 16636
      editor: محمد خرشافي
      publisher: مكتبة أضواء السلف
      place: الرياض
      year: 1425/2004
      volumes: 2
  relations:
    study-of:
      - bayan-al-wahm-wa-al-iham
  ids:
    openiti: 0642IbnMawaq.BughyatNuqqad
  sources:
    - work: openiti
      at: 0642IbnMawaq.BughyatNuqqad
      for:
        - author
    - work: shamela
      at: "16636"
      for:
        - name
        - author
  review:
    status: model-labelled
