- id: thulathiyyat-gharnata
  name:
    ar: ثلاثية غرناطة
    en: Thulathiyyat Gharnata
  genres:
    - literature
  prominence: 2
  aliases:
    english-gloss:
      - The Granada Trilogy
  review:
    status: model-labelled

- id: al-tanturiyya-radwa-ashur
  name:
    ar: الطنطورية
    en: al-Tanturiyya
  genres:
    - literature
  prominence: 2
  aliases:
    english-title:
      - The Woman from Tantoura
  review:
    status: model-labelled
