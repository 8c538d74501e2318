- id: al-ihtimam-bi-al-sira-al-nabawiyya-bi-al-lugha-al-banghaliyya
  name:
    ar: الاهتمام بالسيرة النبوية باللغة البنغالية
    en: al-Ihtimam bi-l-Sira al-Nabawiyya bi-l-Lugha al-Banghaliyya
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 7559
  review:
    status: model-labelled

- id: al-shirk-fi-al-qadim-wa-al-hadith
  name:
    ar: الشرك في القديم والحديث
    en: al-Shirk fi al-Qadim wa-l-Hadith
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 145209
      publisher: مكتبة الرشد
      place: الرياض
      year: 1421/2000
      volumes: 2
  review:
    status: model-labelled
