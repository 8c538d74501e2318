- id: al-ansab-al-samani
  name:
    ar: الأنساب
    en: al-Ansab
  genres:
    - genealogy
    - biography
  prominence: 4
  editions:
    - shamela: 12317
      publisher: الهندية
      canonical: true
      reason: The Hyderabad edition begun by al-Mu'allimi, the one usually cited in scholarship.
    - shamela: 1656
      publisher: أمين دمج
    - shamela: 1660
      publisher: الجنان والفكر
  review:
    status: model-labelled

- id: adab-al-imla-wa-al-istimla
  name:
    ar: أدب الإملاء والاستملاء
    en: Adab al-Imla wa al-Istimla
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 6018
  review:
    status: model-labelled
