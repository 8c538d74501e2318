- id: hadi-al-azan-al-najdiyya
  name:
    ar: حادي الأظعان النجدية إلى الديار المصرية
    en: Hadi al-Az'an al-Najdiyya
  genres:
    - geography
  prominence: 1
  editions:
    - shamela: 476
  ids:
    openiti: 1016MuhibbDinHamawi.HadiAzcan
  sources:
    - work: idah
      at: 1/388
      for:
        - name
        - author
    - work: hadiyya
      at: 2/267
      for:
        - name
        - author
    - work: fihrist
      at: work_1660
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanzil-al-ayat
  name:
    ar: تنزيل الآيات على الشواهد من الأبيات
    en: Tanzil al-Ayat ala al-Shawahid min al-Abyat
    translit: Tanzīl al-āyāt ʻalá al-shawāhid min al-abyāt
  genres:
    - philology
  prominence: 1
  aliases:
    popular-name:
      - شرح شواهد الكشاف
  relations:
    commentary-on:
      - al-kashshaf
  sources:
    - work: hadiyya
      at: 2/267
      for:
        - name
        - author
    - work: idah
      at: 1/328
      for:
        - name
        - author
    - work: kahhala
      at: 9/109
      for:
        - name
        - author
    - work: fihrist
      at: work_1659
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bawadi-al-dumu-al-andamiyya
  name:
    ar: بوادي الدموع العندمية بوادي الديار الرومية
    en: Bawadi al-Dumu al-Andamiyya bi-Wadi al-Diyar al-Rumiyya
  genres:
    - geography
  prominence: 1
  sources:
    - work: fihrist
      at: work_1661
      for:
        - name
        - author
  review:
    status: model-labelled
