- id: al-istighna-fi-adab-al-qada
  name:
    ar: الاستغناء في آداب القضاء
    en: al-Istighna fi Adab al-Qada
  genres:
    - maliki-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 4/107
      for:
        - name
        - author
  review:
    status: model-labelled
