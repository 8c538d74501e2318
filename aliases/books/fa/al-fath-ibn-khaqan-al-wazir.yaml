- id: ikhtilaf-al-muluk
  name:
    ar: اختلاف الملوك
    en: Ikhtilaf al-Muluk
    translit: Ikhtilāf al-mulūk
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/814
      for:
        - name
        - author
    - work: kahhala
      at: 8/47
      for:
        - name
        - author
  review:
    status: model-labelled
