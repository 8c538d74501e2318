- id: al-muntahal-min-aqawil-al-munajjimin
  name:
    ar: المنتحل من أقاويل المنجمين
    en: al-Muntahal min Aqawil al-Munajjimin
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 8/72
      for:
        - name
        - author
    - work: hadiyya
      at: 1/818
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fal-al-nujumi
  name:
    ar: الفأل النجومي
    en: al-Fa'l al-Nujumi
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 8/72
      for:
        - name
        - author
    - work: hadiyya
      at: 1/818
      for:
        - name
        - author
  review:
    status: model-labelled
