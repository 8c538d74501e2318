- id: al-kawakib-al-durriyya-fima-yataallaqu-bi-al-masahif-al-uthmaniyya
  name:
    ar: الكواكب الدرية فيما يتعلق بالمصاحف العثمانية
    en: al-Kawakib al-Durriyya fima Yata'allaqu bi-l-Masahif al-Uthmaniyya
    translit: al-Kawākib al-durrīyah fīmā yataʻallaqu bi-al-maṣāḥif al-ʻUthmānīyah
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 11/8
      for:
        - name
        - author
  review:
    status: model-labelled
