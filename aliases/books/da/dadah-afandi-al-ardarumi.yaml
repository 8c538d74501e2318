- id: al-midha-al-kubra
  name:
    ar: المدحة الكبرى من الكلام القديم في حق المصطفى
    en: al-Midha al-Kubra min al-Kalam al-Qadim fi Haqq al-Mustafa
    translit: al-Midḥah al-kubrá min al-kalām al-qadīm fī ḥaqq al-Muṣṭafá
  genres:
    - sira
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/321
      for:
        - author
      says:
        name: المدحة الكبرى من الكلام القديم في حق سيدنا محمد المصطفى
    - work: kahhala
      at: 9/298
      for:
        - name
        - author
    - work: tdv
      at: dede-mehmed-efendi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wasila-al-uzma
  name:
    ar: الوسيلة العظمى في شمائل المصطفى
    en: al-Wasila al-Uzma fi Shama'il al-Mustafa
    translit: al-Wasīlah al-ʻuẓmá fī shamāʼil al-Muṣṭafá
  genres:
    - sira
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/321
      for:
        - name
        - author
    - work: idah
      at: 2/707
      for:
        - name
        - author
    - work: kahhala
      at: 9/298
      for:
        - name
        - author
    - work: tdv
      at: dede-mehmed-efendi
      for:
        - name
        - author
  review:
    status: model-labelled
