- id: tarikh-al-turath-al-arabi
  name:
    ar: تاريخ التراث العربي
    en: Tarikh al-Turath al-Arabi
  genres:
    - bibliography
  prominence: 3
  aliases:
    popular-name:
      - Geschichte des arabischen Schrifttums
  editions:
    - shamela: 143160
      canonical: true
      reason: The first part, on the religious sciences.
    - shamela: 143162
      supplement: true
    - shamela: 143164
      supplement: true
    - shamela: 143165
      supplement: true
  note: Shamela holds the Arabic translation in parts, by subject.
  review:
    status: model-labelled
