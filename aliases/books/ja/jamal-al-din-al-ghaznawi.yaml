- id: usul-al-din-jamal-al-din-al-ghaznawi
  name:
    ar: أصول الدين
    en: Usul al-Din
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 6371
      publisher: دار البشائر الإسلامية
  ids:
    openiti: 0593IbnMuhammadJamalDinGhaznawi.UsulDin
  review:
    status: model-labelled
