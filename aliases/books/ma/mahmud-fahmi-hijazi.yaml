- id: ilm-al-lugha-al-arabiyya
  name:
    ar: علم اللغة العربية
    en: Ilm al-Lugha al-Arabiyya
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 11299
      publisher: دار غريب
  review:
    status: model-labelled
