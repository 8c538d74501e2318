- id: shifa-al-uwam
  name:
    ar: شفاء الأوام
    en: Shifa al-Uwam
  genres:
    - zaydi-fiqh
    - hadith-collections
  prominence: 2
  review:
    status: model-labelled
