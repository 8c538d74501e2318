- id: al-dhukhr-al-harir
  name:
    ar: الذخر الحرير بشرح مختصر التحرير
    en: al-Dhukhr al-Harir
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 250
  review:
    status: model-labelled

- id: al-rawd-al-nadi
  name:
    ar: الروض الندي شرح كافي المبتدي
    en: al-Rawd al-Nadi
  genres:
    - hanbali-fiqh
  prominence: 2
  editions:
    - shamela: 14153
  ids:
    openiti: 1189ShihabDinBacli.RawdNadi
  review:
    status: model-labelled
