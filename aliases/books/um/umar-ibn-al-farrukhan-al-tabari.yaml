- id: al-qiranat-wa-tahwil-al-sinin
  name:
    ar: القرانات وتحويل السنين
    en: al-Qiranat wa-Tahwil al-Sinin
    translit: al-Qirānāt wa-taḥwīl al-sinīn
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 7/304
      for:
        - name
        - author
    - work: tdv
      at: taberi-omer-b-ferruhan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ittifaq-al-falasifa-wa-ikhtilafuhum
  name:
    ar: اتفاق الفلاسفة واختلافهم في خطوط الكواكب
    en: Ittifaq al-Falasifa wa-Ikhtilafuhum fi Khutut al-Kawakib
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 7/304
      for:
        - name
        - author
    - work: tdv
      at: taberi-omer-b-ferruhan
      for:
        - name
        - author
  review:
    status: model-labelled
