- id: al-asas-li-aqaid-al-akyas
  name:
    ar: الأساس لعقائد الأكياس
    en: al-Asas li-Aqa'id al-Akyas
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled

- id: al-itisam-bi-habl-allah-al-matin
  name:
    ar: الاعتصام بحبل الله المتين
    en: al-I'tisam bi-Habl Allah al-Matin
  genres:
    - zaydi-fiqh
  prominence: 2
  review:
    status: model-labelled
