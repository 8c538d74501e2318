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
  review:
    status: model-labelled
