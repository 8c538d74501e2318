- id: asas-al-iqtibas-li-ikhtiyar-al-din-al-husayni
  name:
    ar: أساس الاقتباس لاختيار الدين الحسيني
    en: Asas al-Iqtibas li-Ikhtiyar al-Din al-Husayni
    translit: Asās al-iqtibās li-Ikhtiyār al-Dīn al-Ḥusaynī
  genres:
    - literature
  prominence: 1
  sources:
    - work: kashf
      at: 1/74
      for:
        - name
        - author
    - work: hadiyya
      at: 1/317
      for:
        - name
        - author
    - work: kahhala
      at: 2/215
      for:
        - name
        - author
    - work: fihrist
      at: work_20308
      for:
        - name
        - author
  review:
    status: model-labelled
