- id: tanbih-al-bariin-ala-al-manhut-min-kalam-al-arab
  name:
    ar: تنبيه البارعين على المنحوت من كلام العرب
    en: Tanbih al-Bari'in ala al-Manhut min Kalam al-Arab
  genres:
    - philology
  prominence: 1
  sources:
    - work: kahhala
      at: 3/222
      for:
        - name
        - author
    - work: hadiyya
      at: 1/280
      for:
        - name
        - author
    - work: kashf
      at: 1/486
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ikhtilaf-al-sahaba-wa-l-tabiin-wa-fuqaha-al-amsar
  name:
    ar: اختلاف الصحابة والتابعين وفقهاء الأمصار
    en: Ikhtilaf al-Sahaba wa-l-Tabi'in wa-Fuqaha al-Amsar
  genres:
    - general-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 3/222
      for:
        - name
        - author
    - work: hadiyya
      at: 1/280
      for:
        - name
        - author
  review:
    status: model-labelled
