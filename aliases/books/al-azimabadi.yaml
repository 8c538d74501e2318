- id: awn-al-mabud
  name:
    ar: عون المعبود شرح سنن أبي داود
    en: Awn al-Ma'bud
  genres:
    - hadith-commentary
  prominence: 4
  aliases:
    short-title:
      - عون المعبود
  editions:
    - shamela: 5760
  relations:
    commentary-on:
      - sunan-abi-dawud
  review:
    status: model-labelled
