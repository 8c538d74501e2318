- id: miraj-al-tawhid
  name:
    ar: معراج التوحيد
    en: Mi'raj al-Tawhid
    translit: Miʻrāj al-tawḥīd
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/238
      for:
        - name
        - author
    - work: idah
      at: 2/503
      for:
        - name
        - author
    - work: kahhala
      at: 3/62
      for:
        - name
        - author
  review:
    status: model-labelled

- id: miftah-al-sarair-wa-kanz-al-dhakhair
  name:
    ar: مفتاح السرائر وكنز الذخائر
    en: Miftah al-Sara'ir wa-Kanz al-Dhakha'ir
    translit: Miftāḥ al-sarāʼir wa-kanz al-dhakhāʼir
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/238
      for:
        - name
        - author
    - work: kahhala
      at: 3/62
      for:
        - name
        - author
    - work: tdv
      at: ebu-bekir-b-salim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: miraj-al-arwah
  name:
    ar: معراج الأرواح إلى المنهج الوضاح
    en: Mi'raj al-Arwah ila al-Manhaj al-Waddah
    translit: Miʻrāj al-arwāḥ ilá al-manhaj al-waḍḍāḥ
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/238
      for:
        - name
        - author
    - work: kahhala
      at: 3/62
      for:
        - name
        - author
    - work: tdv
      at: ebu-bekir-b-salim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-bab-al-mawahib-wa-bughyat-matlab-al-talib
  name:
    ar: فتح باب المواهب وبغية مطلب الطالب
    en: Fath Bab al-Mawahib wa-Bughyat Matlab al-Talib
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 3/62
      for:
        - author
    - work: hadiyya
      at: 1/238
      for:
        - name
        - author
    - work: idah
      at: 2/159
      for:
        - name
        - author
  review:
    status: model-labelled
