- id: al-uns-al-jalil
  name:
    ar: الأنس الجليل بتاريخ القدس والخليل
    en: al-Uns al-Jalil
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - الأنس الجليل
    english-gloss:
      - The Glorious History of Jerusalem and Hebron
  editions:
    - shamela: 6626
      publisher: النجف
      canonical: true
      reason: The older of the two printings.
    - shamela: 1657
      publisher: دنديس
  review:
    status: model-labelled
