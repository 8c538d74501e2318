- id: mawasim-al-adab-wa-athar-al-ajam-wa-l-arab
  name:
    ar: مواسم الأدب وآثار العجم والعرب
    en: Mawasim al-Adab wa-Athar al-Ajam wa-l-Arab
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/256
      for:
        - name
        - author
  review:
    status: model-labelled
