- id: al-mawaqif-al-jazairi
  name:
    ar: المواقف الروحية والفيوضات السبوحية
    en: al-Mawaqif al-Ruhiyya
  genres:
    - sufism
  prominence: 2
  aliases:
    popular-name:
      - مواقف الأمير عبد القادر
    english-gloss:
      - The Book of Halts
  sources:
    - work: fihrist
      at: work_20466
      for:
        - author
  review:
    status: model-labelled
