- id: al-adhb-wa-al-ujaj
  name:
    ar: العذب والأجاج
    en: al-Adhb wa-l-Ujaj
    translit: al-ʻAdhb wa-al-ujāj
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/165
      for:
        - name
        - author
    - work: idah
      at: 2/97
      for:
        - name
        - author
    - work: kahhala
      at: 11/178
      for:
        - name
        - author
  review:
    status: model-labelled
