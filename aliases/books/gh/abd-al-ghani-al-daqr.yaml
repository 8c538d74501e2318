- id: mujam-al-qawaid-al-arabiyya
  name:
    ar: معجم القواعد العربية
    en: Mu'jam al-Qawa'id al-Arabiyya
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 12933
  review:
    status: model-labelled
