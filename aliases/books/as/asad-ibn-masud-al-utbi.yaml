- id: taj-al-rasail-asad-ibn-masud-al-utbi
  name:
    ar: تاج الرسائل لأسعد بن مسعود العتبي
    en: Taj al-Rasa'il li-As'ad ibn Mas'ud al-Utbi
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 2/248
      for:
        - name
        - author
    - work: hadiyya
      at: 1/204
      for:
        - name
        - author
  review:
    status: model-labelled
