- id: lataif-al-dhakhira-wa-taraif-al-jazira
  name:
    ar: لطائف الذخيرة وطرائف الجزيرة
    en: Lata'if al-Dhakhira wa-Tara'if al-Jazira
  genres:
    - literature
    - biography
  prominence: 1
  editions:
    - shamela: 5392
  relations:
    abridgement-of:
      - al-dhakhira-fi-mahasin-ahl-al-jazira
  ids:
    openiti: 0606IbnMamati.LataifDhakhira
  sources:
    - work: hadiyya
      at: 1/205
      for:
        - author
  review:
    status: model-labelled
