- id: al-manhaj-al-aqrab-li-tashih-mawdi-al-aqrab
  name:
    ar: المنهج الأقرب لتصحيح موضع العقرب
    en: al-Manhaj al-Aqrab li-Tashih Mawdi al-Aqrab
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 6/8
      for:
        - name
        - author
    - work: hadiyya
      at: 1/618
      for:
        - author
      says:
        name: المنهج الأقرب في الحساب
    - work: idah
      at: 2/590
      for:
        - name
        - author
  review:
    status: model-labelled
