- id: asna-al-maqasid-wa-adhab-al-mawarid
  name:
    ar: أسنى المقاصد وأعذب الموارد
    en: Asna al-Maqasid wa-A'dhab al-Mawarid
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 7/19
      for:
        - name
        - author
    - work: hadiyya
      at: 1/714
      for:
        - name
        - author
    - work: kashf
      at: 1/90
      for:
        - name
        - author
  review:
    status: model-labelled
