- id: farqad-al-ghuraba-wa-siraj-al-udaba
  name:
    ar: فرقد الغرباء وسراج الأدباء
    en: Farqad al-Ghuraba wa-Siraj al-Udaba
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 3/250
      for:
        - name
        - author
    - work: idah
      at: 2/188
      for:
        - name
        - author
  review:
    status: model-labelled

- id: haqibat-al-akhyar-wa-juhaynat-al-akhbar
  name:
    ar: حقيبة الأخيار وجهينة الأخبار
    en: Haqibat al-Akhyar wa-Juhaynat al-Akhbar
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 3/250
      for:
        - author
      says:
        name: حقيبة الاخبار وجهينة الاخبار في التاريخ
  review:
    status: model-labelled
