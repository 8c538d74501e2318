- id: risala-muhimma
  name:
    ar: رسالة مهمة للإمام المجاهد العلامة عبد العزيز بن محمد بن سعود
    en: Risala Muhimma
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 11226
      publisher: وزارة الأوقاف والشؤون الإسلامية بدولة قطر
  ids:
    openiti: 1218IbnMuhammadIbnSacud.RisalaMuhimma
  review:
    status: model-labelled
