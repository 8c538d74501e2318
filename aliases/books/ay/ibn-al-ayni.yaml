- id: sharh-alfiyyat-al-iraqi
  name:
    ar: شرح ألفية العراقي
    en: Sharh Alfiyyat al-Iraqi
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 96618
  relations:
    commentary-on:
      - alfiyyat-al-iraqi
  ids:
    openiti: 0893IbnAbiBakrCayniHanafi.SharhAlfiyyatCiraqi
  review:
    status: model-labelled
