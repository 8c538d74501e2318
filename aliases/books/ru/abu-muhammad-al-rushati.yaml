- id: al-ilam-bi-ma
  name:
    ar: الإعلام بما في كتاب المؤتلف والمختلف للدارقطني من الأوهام
    en: al-I'lam bi-ma fi Kitab al-Mu'talif wa-l-Mukhtalif li-l-Daraqutni min al-Awham
    translit: al-Iʻlām bi-mā fī Kitāb al-Muʼtalif wa-al-mukhtalif lil-Dāraquṭnī min al-awhām
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 6/90
      for:
        - author
      says:
        name: الاعلام بما في كتاب المختلف والمؤتلف للدارقطني من الأوهام
    - work: tdv
      at: rusati
      for:
        - name
        - author
  review:
    status: model-labelled

- id: iqtibas-al-anwar
  name:
    ar: اقتباس الأنوار
    en: Iqtibas al-Anwar
    translit: Iqtibās al-anwār
  genres:
    - genealogy
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/456
      for:
        - name
        - author
    - work: kahhala
      at: 6/90
      for:
        - name
        - author
    - work: tdv
      at: rusati
      for:
        - name
        - author
  review:
    status: model-labelled

- id: izhar-fasad-al-itiqad-bi-bayan-su-al-intiqad
  name:
    ar: إظهار فساد الاعتقاد ببيان سوء الانتقاد
    en: Izhar Fasad al-I'tiqad bi-Bayan Su al-Intiqad
  genres:
    - genealogy
  prominence: 1
  sources:
    - work: kahhala
      at: 6/90
      for:
        - name
        - author
    - work: tdv
      at: rusati
      for:
        - name
        - author
  review:
    status: model-labelled
