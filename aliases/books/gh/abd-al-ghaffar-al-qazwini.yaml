- id: al-hawi-al-saghir
  name:
    ar: الحاوي الصغير
    en: al-Hawi al-Saghir
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 1/625
      for:
        - name
        - author
    - work: hadiyya
      at: 1/587
      for:
        - name
        - author
    - work: kahhala
      at: 5/267
      for:
        - name
        - author
  review:
    status: model-labelled
