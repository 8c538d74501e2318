- id: awn-al-mabud
  name:
    ar: عون المعبود شرح سنن أبي داود
    en: Awn al-Ma'bud
    translit: ʻAwn al-Maʻbūd sharḥ Sunan Abī Dāwūd
  genres:
    - hadith-commentary
  prominence: 4
  aliases:
    short-title:
      - عون المعبود
    english-gloss:
      - The Help of the Worshipped One
  editions:
    - shamela: 5760
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1415
      volumes: 14
  relations:
    commentary-on:
      - sunan-abi-dawud
  ids:
    openiti: 1329MuhammadAshrafCazimabadi.CawnMacbud
  review:
    status: model-labelled
