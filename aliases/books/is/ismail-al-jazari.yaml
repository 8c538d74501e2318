- id: al-jami-bayn-al-ilm-wa-al-amal
  name:
    ar: الجامع بين العلم والعمل النافع في صناعة الحيل
    en: al-Jami bayn al-Ilm wa-l-Amal
    translit: al-Jāmiʻ bayna al-ʻilm wa-al-ʻamal al-nāfiʻ fī ṣināʻat al-ḥiyal
  genres:
    - exact-sciences
  prominence: 3
  aliases:
    popular-name:
      - كتاب في معرفة الحيل الهندسية
    english-title:
      - The Book of Knowledge of Ingenious Mechanical Devices
    english-gloss:
      - A Compendium on the Theory and Useful Practice of the Mechanical Arts
  sources:
    - work: idah
      at: 1/355
      for:
        - author
  review:
    status: model-labelled
