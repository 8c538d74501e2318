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
