- id: al-rihla-al-marrakushiyya-muhammad-ibn-al-arabi-al-aduzi
  name:
    ar: الرحلة المراكشية لمحمد بن العربي الأدوزي
    en: al-Rihla al-Marrakushiyya li-Muhammad ibn al-Arabi al-Aduzi
  genres:
    - geography
  prominence: 1
  sources:
    - work: kahhala
      at: 10/288
      for:
        - name
        - author
  review:
    status: model-labelled
