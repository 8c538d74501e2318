- id: mawsuat-mirat-al-haramayn-al-sharifayn
  name:
    ar: موسوعة مرآة الحرمين الشريفين وجزيرة العرب
    en: Mawsu'at Mir'at al-Haramayn al-Sharifayn
  language: tr
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 742
  review:
    status: model-labelled
