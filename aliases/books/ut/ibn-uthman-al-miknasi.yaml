- id: ihraz-al-mualla-wa-al-raqib
  name:
    ar: إحراز المعلى والرقيب في حج بيت الله الحرام وزيارة القدس الشريف
    en: Ihraz al-Mu'alla wa-l-Raqib fi Hajj Bayt Allah al-Haram wa-Ziyarat al-Quds al-Sharif
    translit: Iḥrāz al-muʻallá wa-al-raqīb fī ḥajj Bayt Allāh al-Ḥarām wa-ziyārat al-Quds al-sharīf
  genres:
    - geography
  prominence: 1
  sources:
    - work: kahhala
      at: 10/287
      for:
        - author
  review:
    status: model-labelled
