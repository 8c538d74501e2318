- id: zad-al-musafir-wa-qut-al-hadir
  name:
    ar: زاد المسافر وقوت الحاضر
    en: Zad al-Musafir wa-Qut al-Hadir
  genres:
    - medicine
  prominence: 2
  aliases:
    english-gloss:
      - Viaticum
  review:
    status: model-labelled

- id: siyasat-al-sibyan
  name:
    ar: سياسة الصبيان وتدبيرهم
    en: Siyasat al-Sibyan
  genres:
    - medicine
  prominence: 2
  review:
    status: model-labelled
