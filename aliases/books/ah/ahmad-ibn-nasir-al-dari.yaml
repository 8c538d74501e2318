- id: al-rihla-al-nasiriyya
  name:
    ar: الرحلة الناصرية
    en: al-Rihla al-Nasiriyya
  genres:
    - geography
  prominence: 2
  sources:
    - work: kahhala
      at: 2/164
      for:
        - author
      says:
        name: رحلة المشرق
    - work: idah
      at: 1/551
      for:
        - author
      says:
        name: رحلة المشرق
  review:
    status: model-labelled
