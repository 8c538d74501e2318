- id: risala-muhimma
  name:
    ar: رسالة مهمة للإمام المجاهد العلامة عبد العزيز بن محمد بن سعود
    en: Risala Muhimma
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 11226
      publisher: وزارة الأوقاف والشؤون الإسلامية
  ids:
    openiti: 1218IbnMuhammadIbnSacud.RisalaMuhimma
  sources:
    - work: openiti
      at: 1218IbnMuhammadIbnSacud.RisalaMuhimma
      for:
        - author
    - work: shamela
      at: "11226"
      for:
        - name
        - author
  review:
    status: model-labelled
