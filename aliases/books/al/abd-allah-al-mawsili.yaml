- id: haqiqat-al-shia-hatta-la-nankhadi
  name:
    ar: حقيقة الشيعة حتى لا ننخدع
    en: Haqiqat al-Shi'a Hatta la Nankhadi
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 9854
      publisher: دار الإيمان
  review:
    status: model-labelled
