- id: al-faraid-al-durriyya
  name:
    ar: الفرائد الدرية في اللغتين العربية والفرنساوية
    en: al-Fara'id al-Durriyya fi al-Lughatayn al-Arabiyya wa-l-Faransawiyya
  genres:
    - dictionaries
  prominence: 1
  sources:
    - work: kahhala
      at: 13/258
      for:
        - name
        - author
  review:
    status: model-labelled
