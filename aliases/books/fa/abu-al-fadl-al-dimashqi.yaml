- id: al-furuq-al-fiqhiyya-abu-al-fadl-al-dimashqi
  name:
    ar: الفروق الفقهية
    en: al-Furuq al-Fiqhiyya
  genres:
    - legal-maxims
  prominence: 1
  editions:
    - shamela: 20763
      publisher: الحكمة
  review:
    status: model-labelled
