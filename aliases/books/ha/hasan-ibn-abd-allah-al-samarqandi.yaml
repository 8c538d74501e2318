- id: al-anwar-al-musbala-fi-bad-khawass-al-basmala
  name:
    ar: الأنوار المسبلة في بعض خواص البسملة
    en: al-Anwar al-Musbala fi Ba'd Khawass al-Basmala
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 3/239
      for:
        - name
        - author
    - work: hadiyya
      at: 1/290
      for:
        - name
        - author
    - work: idah
      at: 1/146
      for:
        - name
        - author
  review:
    status: model-labelled
