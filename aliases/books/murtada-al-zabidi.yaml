- id: taj-al-arus
  name:
    ar: تاج العروس من جواهر القاموس
    en: Taj al-Arus
  genres:
    - dictionaries
  prominence: 4
  aliases:
    short-title:
      - تاج العروس
    english-gloss:
      - The Bride's Crown
  editions:
    - shamela: 7030
  relations:
    commentary-on:
      - al-qamus-al-muhit
  review:
    status: model-labelled

- id: ithaf-al-sada-al-muttaqin
  name:
    ar: إتحاف السادة المتقين بشرح إحياء علوم الدين
    en: Ithaf al-Sada al-Muttaqin
  genres:
    - sufism
  prominence: 3
  aliases:
    short-title:
      - إتحاف السادة المتقين
    popular-name:
      - شرح الإحياء
  relations:
    commentary-on:
      - ihya-ulum-al-din
  review:
    status: model-labelled
