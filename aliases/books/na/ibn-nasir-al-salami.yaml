- id: al-tanbih-ala-al-alfaz-fi-al-gharibayn
  name:
    ar: التنبيه على الألفاظ في الغريبين
    en: al-Tanbih ala al-Alfaz fi al-Gharibayn
  genres:
    - dictionaries
  prominence: 1
  editions:
    - shamela: 38160
  relations:
    study-of:
      - al-gharibayn
  ids:
    openiti: 0550IbnNasirAbuFadlSallami.TanbihCalaAlfaz
  review:
    status: model-labelled
