- id: khulasat-jawahir-al-quran
  name:
    ar: خلاصة جواهر القرآن في بيان معاني لغات الفرقان
    en: Khulasat Jawahir al-Qur'an fi Bayan Ma'ani Lughat al-Furqan
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 2/235
      for:
        - name
        - author
    - work: hadiyya
      at: 1/200
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khulasat-al-ahkam-bi-shariat-al-islam
  name:
    ar: خلاصة الأحكام بشريعة الإسلام
    en: Khulasat al-Ahkam bi-Shari'at al-Islam
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 2/235
      for:
        - name
        - author
    - work: hadiyya
      at: 1/200
      for:
        - author
  review:
    status: model-labelled
