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
  sources:
    - work: hadiyya
      at: 1/70
      for:
        - name
        - author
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
