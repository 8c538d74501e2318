- id: al-ansab-al-awtabi
  name:
    ar: الأنساب
    en: al-Ansab
  genres:
    - genealogy
  prominence: 2
  editions:
    - shamela: 491
  review:
    status: model-labelled

- id: al-ibana-fi-al-lugha
  name:
    ar: الإبانة في اللغة العربية
    en: al-Ibana fi al-Lugha al-Arabiyya
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 17879
  review:
    status: model-labelled
