- id: awail-al-muallifin-fi-al-sira-al-nabawiyya
  name:
    ar: أوائل المؤلفين في السيرة النبوية
    en: Awa'il al-Mu'allifin fi al-Sira al-Nabawiyya
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 22678
  review:
    status: model-labelled

- id: al-sira-al-nabawiyya-wa-al-tarikh-al-islami
  name:
    ar: السيرة النبوية والتاريخ الإسلامي
    en: al-Sira al-Nabawiyya wa-l-Tarikh al-Islami
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 9899
      publisher: دار السلام
      place: القاهرة
      year: 1428
  review:
    status: model-labelled
