- id: markaz-al-ihata
  name:
    ar: مركز الإحاطة بأدباء غرناطة
    en: Markaz al-Ihata bi-Udaba Gharnata
    translit: Markaz al-Iḥāṭah bi-udabāʼ Gharnāṭah
  genres:
    - biography
  prominence: 2
  relations:
    abridgement-of:
      - al-ihata
  sources:
    - work: idah
      at: 2/469
      for:
        - author
    - work: fihrist
      at: work_1447
      for:
        - name
        - author
  review:
    status: model-labelled
