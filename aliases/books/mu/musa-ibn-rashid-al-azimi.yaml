- id: al-lulu-al-maknun-fi-sirat-al-nabi-al-mamun
  name:
    ar: اللؤلؤ المكنون في سيرة النبي المأمون
    en: al-Lu'lu al-Maknun fi Sirat al-Nabi al-Ma'mun
  genres:
    - sira
  prominence: 2
  editions:
    - shamela: 38114
      publisher: المكتبة العامرية
      place: الكويت
      year: 1432/2011
      volumes: 4
  review:
    status: model-labelled
