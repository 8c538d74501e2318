- id: mujam-al-lugha-al-arabiyya-al-muasira
  name:
    ar: معجم اللغة العربية المعاصرة
    en: Mu'jam al-Lugha al-Arabiyya al-Mu'asira
  genres:
    - dictionaries
  prominence: 3
  editions:
    - shamela: 29511
  review:
    status: model-labelled
