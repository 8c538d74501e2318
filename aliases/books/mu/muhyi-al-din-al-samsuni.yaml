- id: hashiya-ala-hashiyat-sharh-al-tajrid-muhyi-al-din-al-samsuni
  name:
    ar: حاشية على حاشية شرح التجريد لمحيي الدين السامسوني
    en: Hashiya ala Hashiyat Sharh al-Tajrid li-Muhyi al-Din al-Samsuni
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 9/196
      for:
        - author
      says:
        name: حواش على حاشية شرح التجريد للسيد الشريف
  review:
    status: model-labelled
