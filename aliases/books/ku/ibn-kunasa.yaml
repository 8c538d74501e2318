- id: sariqat-al-kumayt
  name:
    ar: سرقات الكميت من القرآن
    en: Sariqat al-Kumayt min al-Qur'an
    translit: Sariqāt al-Kumayt min al-Qurʼān
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/439
      for:
        - author
    - work: idah
      at: 2/302
      for:
        - name
        - author
    - work: kahhala
      at: 6/162
      for:
        - name
        - author
  review:
    status: model-labelled
