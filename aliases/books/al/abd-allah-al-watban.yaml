- id: maalim-ala-tariq-al-iffa
  name:
    ar: معالم على طريق العفة
    en: Ma'alim ala Tariq al-Iffa
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36541
      publisher: مكتبة الصفدي
      year: 1412
  review:
    status: model-labelled
