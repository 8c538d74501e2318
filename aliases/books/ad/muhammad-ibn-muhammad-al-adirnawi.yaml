- id: nukhbat-al-tawarikh-wa-al-akhbar
  name:
    ar: نخبة التواريخ والأخبار
    en: Nukhbat al-Tawarikh wa-l-Akhbar
    translit: Nukhbat al-tawārīkh wa-al-akhbār
  language: ota
  genres:
    - history
  prominence: 2
  sources:
    - work: tdv
      at: mehmed-b-mehmed-edirnevi
      for:
        - name
        - author
  review:
    status: model-labelled
