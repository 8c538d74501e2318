- id: al-athmar-al-mutawakkil-yahya-sharaf-al-din
  name:
    ar: الأثمار في فقه الأئمة الأطهار
    en: al-Athmar
  genres:
    - zaydi-fiqh
  prominence: 2
  relations:
    abridgement-of:
      - al-azhar-fi-fiqh-al-aimma
  sources:
    - work: kahhala
      at: 4/297
      for:
        - author
  review:
    status: model-labelled
