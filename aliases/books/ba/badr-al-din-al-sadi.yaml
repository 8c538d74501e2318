- id: al-jawhar-al-muhassal
  name:
    ar: الجوهر المحصل في مناقب الإمام أحمد بن حنبل
    en: al-Jawhar al-Muhassal fi Manaqib al-Imam Ahmad ibn Hanbal
    translit: al-Jawhar al-muḥaṣṣal fī manāqib al-Imām Aḥmad ibn Ḥanbal
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/209
      for:
        - name
        - author
    - work: idah
      at: 1/384
      for:
        - name
        - author
    - work: kahhala
      at: 11/199
      for:
        - name
        - author
  review:
    status: model-labelled
