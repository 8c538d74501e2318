- id: al-ajwiba-al-bandanijiyya-ala-al-asila-al-hindiyya
  name:
    ar: الأجوبة البندنيجية على الأسئلة الهندية
    en: al-Ajwiba al-Bandanijiyya ala al-As'ila al-Hindiyya
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 8/34
      for:
        - name
        - author
  review:
    status: model-labelled
