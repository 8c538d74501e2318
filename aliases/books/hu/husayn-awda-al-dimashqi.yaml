- id: al-rihla-al-awdiyya-ila-al-diyar-al-misriyya
  name:
    ar: الرحلة العودية إلى الديار المصرية
    en: al-Rihla al-Awdiyya ila al-Diyar al-Misriyya
  genres:
    - geography
  prominence: 1
  sources:
    - work: kahhala
      at: 4/63
      for:
        - name
        - author
  review:
    status: model-labelled
