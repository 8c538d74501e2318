- id: al-ansab-al-awtabi
  name:
    ar: الأنساب
    en: al-Ansab
  genres:
    - genealogy
  prominence: 2
  editions:
    - shamela: 491
  ids:
    openiti: 0510CawtabiSuhari.Ansab
  sources:
    - work: openiti
      at: 0510CawtabiSuhari.Ansab
      for:
        - author
    - work: shamela
      at: "491"
      for:
        - name
        - author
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
  ids:
    openiti: 0510CawtabiSuhari.Ibana
  review:
    status: model-labelled

- id: al-diya-li-al-awtabi
  name:
    ar: الضياء للعوتبي
    en: al-Diya li-l-Awtabi
  genres:
    - ibadi-fiqh
  prominence: 2
  review:
    status: model-labelled
