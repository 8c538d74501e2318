- id: al-fawaid-al-aliyya-min-al-masail-al-shariyya
  name:
    ar: الفوائد العلية من المسائل الشرعية
    en: al-Fawa'id al-Aliyya min al-Masa'il al-Shar'iyya
  genres:
    - fatwas
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 7/227
      for:
        - name
        - author
    - work: hadiyya
      at: 1/764
      for:
        - name
        - author
    - work: idah
      at: 2/208
      for:
        - name
        - author
  review:
    status: model-labelled
