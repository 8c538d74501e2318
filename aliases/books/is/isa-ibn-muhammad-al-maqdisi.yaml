- id: al-jawhar-al-maknun-fi-sabat-funun
  name:
    ar: الجوهر المكنون في سبعة فنون
    en: al-Jawhar al-Maknun fi Sab'at Funun
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 8/32
      for:
        - name
        - author
    - work: hadiyya
      at: 1/810
      for:
        - name
        - author
    - work: idah
      at: 1/384
      for:
        - name
        - author
  review:
    status: model-labelled
