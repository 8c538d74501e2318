- id: nusaymat-min-abaq-al-rawda
  name:
    ar: نسيمات من عبق الروضة
    en: Nusaymat min Abaq al-Rawda
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 97804
      year: 1433/2012
      volumes: 1
  review:
    status: model-labelled
