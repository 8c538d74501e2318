- id: nizam-al-ada
  name:
    ar: نظام الأداء في الوقف والابتداء
    en: Nizam al-Ada fi al-Waqf wa-l-Ibtida
    translit: Niẓām al-adāʼ fī al-waqf wa-al-ibtidāʼ
  genres:
    - recitation
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/579
      for:
        - name
        - author
    - work: idah
      at: 2/656
      for:
        - name
        - author
    - work: kahhala
      at: 5/254
      for:
        - name
        - author
    - work: tdv
      at: ibnut-tahhan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shiar-al-akhyar-al-abrar
  name:
    ar: شعار الأخيار الأبرار في التسبيح والاستغفار
    en: Shi'ar al-Akhyar al-Abrar fi al-Tasbih wa-l-Istighfar
    translit: Shiʻār al-akhyār al-abrār fī al-tasbīḥ wa-al-istighfār
  genres:
    - piety
  prominence: 2
  sources:
    - work: kahhala
      at: 5/254
      for:
        - name
        - author
    - work: tdv
      at: ibnut-tahhan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muqaddima-fi-usul-al-qiraat-ibn-al-tahhan-al-ishbili
  name:
    ar: مقدمة في أصول القراءات لابن الطحان الإشبيلي
    en: Muqaddima fi Usul al-Qira'at li-Ibn al-Tahhan al-Ishbili
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 5/254
      for:
        - name
        - author
    - work: hadiyya
      at: 1/579
      for:
        - name
        - author
    - work: tdv
      at: ibnut-tahhan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muqaddima-fi-makharij-al-huruf-ibn-al-tahhan-al-ishbili
  name:
    ar: مقدمة في مخارج الحروف لابن الطحان الإشبيلي
    en: Muqaddima fi Makharij al-Huruf li-Ibn al-Tahhan al-Ishbili
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 5/254
      for:
        - name
        - author
    - work: hadiyya
      at: 1/579
      for:
        - name
        - author
  review:
    status: model-labelled
