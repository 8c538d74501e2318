- id: miftah-al-tibb
  name:
    ar: مفتاح الطب
    en: Miftah al-Tibb
    translit: Miftāḥ al-ṭibb
  genres:
    - medicine
  prominence: 2
  sources:
    - work: kashf
      at: 2/1762
      for:
        - name
        - author
    - work: hadiyya
      at: 1/686
      for:
        - name
        - author
    - work: kahhala
      at: 7/82
      for:
        - name
        - author
    - work: tdv
      at: ibn-hindu
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kalim-al-ruhaniyya
  name:
    ar: الكلم الروحانية من الحكم اليونانية
    en: al-Kalim al-Ruhaniyya min al-Hikam al-Yunaniyya
    translit: al-Kalim al-rūḥānīyah min al-ḥikam al-Yūnānīyah
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/686
      for:
        - name
        - author
    - work: idah
      at: 2/379
      for:
        - name
        - author
    - work: kahhala
      at: 7/82
      for:
        - name
        - author
    - work: tdv
      at: ibn-hindu
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maqala-al-mushawwiqa-fi-al-madkhal-ila-ilm-al-falsafa
  name:
    ar: المقالة المشوقة في المدخل إلى علم الفلسفة
    en: al-Maqala al-Mushawwiqa fi al-Madkhal ila Ilm al-Falsafa
    translit: al-Maqālah al-mushawwiqah fī al-madkhal ilá ʻilm al-falsafah
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/686
      for:
        - name
        - author
    - work: idah
      at: 2/534
      for:
        - name
        - author
    - work: kahhala
      at: 7/82
      for:
        - name
        - author
    - work: tdv
      at: ibn-hindu
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wasata-bayna-al-zunat-wa-l-lata
  name:
    ar: الوساطة بين الزناة واللاطة
    en: al-Wasata bayna al-Zunat wa-l-Lata
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/686
      for:
        - name
        - author
    - work: idah
      at: 2/704
      for:
        - name
        - author
  review:
    status: model-labelled
