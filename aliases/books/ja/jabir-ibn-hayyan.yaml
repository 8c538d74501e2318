- id: kitab-al-sabin
  name:
    ar: كتاب السبعين
    en: Kitab al-Sab'in
  genres:
    - other-sciences
  prominence: 2
  aliases:
    english-gloss:
      - The Book of Seventy
  note: Part of the alchemical corpus that bears Jabir's name.
  sources:
    - work: kashf
      at: 2/1424
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-khawass-al-kabir
  name:
    ar: كتاب الخواص الكبير
    en: Kitab al-Khawass al-Kabir
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 3/105
      for:
        - name
        - author
    - work: kashf
      at: 2/1416
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-hudud-jabir-ibn-hayyan
  name:
    ar: كتاب الحدود لجابر بن حيان
    en: Kitab al-Hudud li-Jabir ibn Hayyan
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 3/105
      for:
        - name
        - author
  review:
    status: model-labelled
