- id: musnad-al-tayalisi
  name:
    ar: مسند أبي داود الطيالسي
    en: Musnad Abi Dawud al-Tayalisi
    translit: Musnad Abī Dāwūd al-Ṭayālisī
  genres:
    - hadith-collections
  prominence: 3
  primary_hadith: true
  aliases:
    short-title:
      - مسند الطيالسي
  editions:
    - shamela: 1456
  ids:
    openiti: 0204AbuDawudTayalisi.Musnad
  review:
    status: model-labelled
