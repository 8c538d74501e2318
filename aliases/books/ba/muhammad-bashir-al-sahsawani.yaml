- id: siyanat-al-insan
  name:
    ar: صيانة الإنسان عن وسوسة الشيخ دحلان
    en: Siyanat al-Insan
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 12027
      publisher: المطبعة السلفية
  ids:
    openiti: 1326IbnMuhammadHindiSahsayani.SiyanatInsan
  sources:
    - work: zirikli
      at: محمد بشير السهسواني
      for:
        - name
        - author
  review:
    status: model-labelled
