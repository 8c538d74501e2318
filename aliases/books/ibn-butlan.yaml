- id: taqwim-al-sihha
  name:
    ar: تقويم الصحة
    en: Taqwim al-Sihha
  genres:
    - medicine
  prominence: 2
  aliases:
    english-gloss:
      - Tacuinum Sanitatis
  review:
    status: model-labelled

- id: dawat-al-atibba
  name:
    ar: دعوة الأطباء
    en: Da'wat al-Atibba
  genres:
    - medicine
    - literature
  prominence: 2
  aliases:
    english-title:
      - The Doctors' Dinner Party
  review:
    status: model-labelled
