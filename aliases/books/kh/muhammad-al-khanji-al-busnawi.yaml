- id: al-jawhar-al-asna-fi-tarajim-ulama-wa-shuara-busna
  name:
    ar: الجوهر الأسنى في تراجم علماء وشعراء بوسنة
    en: al-Jawhar al-Asna fi Tarajim Ulama wa-Shu'ara Busna
  genres:
    - biography
  prominence: 2
  sources:
    - work: kahhala
      at: 11/280
      for:
        - name
        - author
  review:
    status: model-labelled
