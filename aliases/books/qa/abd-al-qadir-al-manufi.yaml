- id: raf-al-khilaf-fi-amal-daqaiq-al-ikhtilaf
  name:
    ar: رفع الخلاف في عمل دقائق الاختلاف
    en: Raf al-Khilaf fi Amal Daqa'iq al-Ikhtilaf
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 5/303
      for:
        - name
        - author
    - work: hadiyya
      at: 1/599
      for:
        - name
        - author
    - work: idah
      at: 1/579
      for:
        - name
        - author
  review:
    status: model-labelled
