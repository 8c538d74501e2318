- id: irhab-al-mustamanin
  name:
    ar: إرهاب المستأمنين وموقف الإسلام منه
    en: Irhab al-Musta'manin
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1170
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled
