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

- id: al-miqrad-al-hadd
  name:
    ar: المقراض الحاد
    en: al-Miqrad al-Hadd
    translit: al-Miqrāḍ al-ḥādd
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/605
      for:
        - name
        - author
    - work: idah
      at: 2/545
      for:
        - name
        - author
    - work: kahhala
      at: 5/304
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhikra-al-aqil-wa-tanbih-al-ghafil
  name:
    ar: ذكرى العاقل وتنبيه الغافل
    en: Dhikra al-Aqil wa-Tanbih al-Ghafil
    translit: Dhikrá al-ʻāqil wa-tanbīh al-ghāfil
  genres:
    - philosophy
  prominence: 2
  ids:
    openiti: 1300CabdQadirJazairi.DhikraCaqil
  sources:
    - work: hadiyya
      at: 1/605
      for:
        - author
    - work: idah
      at: 1/326
      for:
        - author
    - work: openiti
      at: 1300CabdQadirJazairi.DhikraCaqil
      for:
        - name
        - author
  review:
    status: model-labelled
