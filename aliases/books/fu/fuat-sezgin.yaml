- id: tarikh-al-turath-al-arabi
  name:
    ar: تاريخ التراث العربي
    en: Tarikh al-Turath al-Arabi
    translit: Tārīkh al-turāth al-ʻArabī
  language: de
  genres:
    - bibliography
  prominence: 3
  aliases:
    popular-name:
      - Geschichte des arabischen Schrifttums
    english-gloss:
      - History of Arabic Writings
  translations:
    - language: de
      title: Geschichte des arabischen Schrifttums
    - language: tr
      title: Arap-İslam Bilimleri Tarihi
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
