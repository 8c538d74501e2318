- id: al-shihab-al-rasid
  name:
    ar: الشهاب الراصد
    en: al-Shihab al-Rasid
    translit: al-Shihāb al-rāṣid
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 11/166
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarikh-falasifat-al-islam
  name:
    ar: تاريخ فلاسفة الإسلام في المشرق والمغرب
    en: Tarikh Falasifat al-Islam fi al-Mashriq wa-l-Maghrib
  genres:
    - philosophy
  prominence: 1
  ids:
    openiti: 1372MuhammadLutfiJumca.TarikhFalasifatIslam
  sources:
    - work: kahhala
      at: 11/166
      for:
        - name
        - author
    - work: openiti
      at: 1372MuhammadLutfiJumca.TarikhFalasifatIslam
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bayna-al-asad-al-ifriqi-wa-l-namir-al-itali
  name:
    ar: بين الأسد الأفريقي والنمر الإيطالي
    en: Bayna al-Asad al-Ifriqi wa-l-Namir al-Itali
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1372MuhammadLutfiJumca.BaynaAsadIfriqiWaNamirItali
  sources:
    - work: openiti
      at: 1372MuhammadLutfiJumca.BaynaAsadIfriqiWaNamirItali
      for:
        - name
        - author
  review:
    status: model-labelled

- id: thawrat-al-islam-wa-batal-al-anbiya
  name:
    ar: ثورة الإسلام وبطل الأنبياء
    en: Thawrat al-Islam wa-Batal al-Anbiya
  genres:
    - sira
  prominence: 1
  ids:
    openiti: 1373MuhammadLutfiJumca.ThawratIslamWaBatalAnbiya
  sources:
    - work: openiti
      at: 1373MuhammadLutfiJumca.ThawratIslamWaBatalAnbiya
      for:
        - name
        - author
  review:
    status: model-labelled
