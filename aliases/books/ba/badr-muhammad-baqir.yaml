- id: al-rawd-al-nadir-fi-sirat-al-imam-abi-jafar-al-baqir
  name:
    ar: الروض الناضر في سيرة الإمام أبي جعفر الباقر
    en: al-Rawd al-Nadir fi Sirat al-Imam Abi Ja'far al-Baqir
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 30277
      publisher: مبرة الآل والأصحاب
      place: الكويت
      year: 1428/2007
  review:
    status: model-labelled
