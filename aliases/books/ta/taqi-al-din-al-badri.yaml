- id: ghurar-al-sabah
  name:
    ar: غرر الصباح في وصف الوجوه الصباح
    en: Ghurar al-Sabah fi Wasf al-Wujuh al-Sibah
    translit: Ghurar al-ṣabāḥ fī waṣf al-wujūh al-ṣibāḥ
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/238
      for:
        - name
        - author
    - work: idah
      at: 2/145
      for:
        - name
        - author
    - work: kahhala
      at: 3/66
      for:
        - name
        - author
  review:
    status: model-labelled
