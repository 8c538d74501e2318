- id: musnad-al-tayalisi
  name:
    ar: مسند أبي داود الطيالسي
    en: Musnad Abi Dawud al-Tayalisi
  genres:
    - hadith-collections
  prominence: 3
  primary_hadith: true
  aliases:
    short-title:
      - مسند الطيالسي
  editions:
    - shamela: 1456
  review:
    status: model-labelled
