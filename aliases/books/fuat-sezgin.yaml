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
    - shamela: 143164
    - shamela: 143165
  note: Shamela holds the Arabic translation in parts, by subject.
  review:
    status: model-labelled
