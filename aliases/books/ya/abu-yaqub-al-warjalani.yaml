- id: al-dalil-wa-al-burhan
  name:
    ar: الدليل والبرهان
    en: al-Dalil wa-l-Burhan
  genres:
    - creed
  prominence: 2
  aliases:
    popular-name:
      - الدليل لأهل العقول
  sources:
    - work: kahhala
      at: 13/267
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-adl-wa-al-insaf
  name:
    ar: العدل والإنصاف
    en: al-Adl wa-l-Insaf
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 13/267
      for:
        - name
        - author
  review:
    status: model-labelled

- id: marj-al-bahrayn-li-al-warjalani
  name:
    ar: مرج البحرين للوارجلاني
    en: Marj al-Bahrayn li-l-Warjalani
  genres:
    - logic
    - exact-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 13/267
      for:
        - name
        - author
    - work: tdv
      at: vercelani-ebu-yakub
      for:
        - name
        - author
  review:
    status: model-labelled
