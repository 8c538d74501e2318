- id: al-tawjihat-al-sahiha-li-al-nawazil-al-aqadiyya
  name:
    ar: التوجيهات الصحيحة للنوازل العقدية المتعلقة بوباء كورونا
    en: al-Tawjihat al-Sahiha li-l-Nawazil al-Aqadiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 648
      year: 1443/2021
  review:
    status: model-labelled
