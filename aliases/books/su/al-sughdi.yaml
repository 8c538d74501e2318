- id: al-nutaf-fi-al-fatawa
  name:
    ar: النتف في الفتاوى
    en: al-Nutaf fi al-Fatawa
  genres:
    - hanafi-fiqh
  prominence: 2
  editions:
    - shamela: 6178
      publisher: دار الفرقان
  ids:
    openiti: 0461IbnHusaynSughdi.NutafFifatawa
  review:
    status: model-labelled
