- id: al-fawaid-al-jalila-al-bahiyya
  name:
    ar: الفوائد الجليلة البهية على الشمائل المحمدية
    en: al-Fawa'id al-Jalila al-Bahiyya ala al-Shama'il al-Muhammadiyya
  genres:
    - sira
  prominence: 2
  relations:
    commentary-on:
      - al-shamail-al-muhammadiyya
  sources:
    - work: kahhala
      at: 11/259
      for:
        - author
      says:
        name: الفوائد الجلية البهية في شرح الشمائل المحمدية
    - work: hadiyya
      at: 2/320
      for:
        - author
      says:
        name: الفوائد الجلية البهية في شرح الشمائل المحمدية
    - work: idah
      at: 2/204
      for:
        - author
      says:
        name: الفوائد الجلية البهية فى شرح الشمائل المحمدية
  review:
    status: model-labelled
