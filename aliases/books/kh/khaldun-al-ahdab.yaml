- id: al-tasnif-fi-al-sunna-al-nabawiyya
  name:
    ar: التصنيف في السنة النبوية
    en: al-Tasnif fi al-Sunna al-Nabawiyya
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 7580
  review:
    status: model-labelled

- id: zawaid-tarikh-baghdad-ala-al-kutub-al-sitta
  name:
    ar: زوائد تاريخ بغداد على الكتب الستة
    en: Zawa'id Tarikh Baghdad ala al-Kutub al-Sitta
  genres:
    - hadith-collections
  prominence: 2
  aliases:
    short-title:
      - زوائد تاريخ بغداد
  editions:
    - shamela: 183
      publisher: دار القلم
      place: دمشق
      year: 1996 CE
      volumes: 10
  relations:
    selection-from:
      - tarikh-baghdad
  review:
    status: model-labelled
