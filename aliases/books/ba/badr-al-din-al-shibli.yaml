- id: akam-al-marjan-fi-ahkam-al-jann
  name:
    ar: آكام المرجان في أحكام الجان
    en: Akam al-Marjan fi Ahkam al-Jann
  genres:
    - creed
  prominence: 2
  aliases:
    short-title:
      - آكام المرجان
  editions:
    - shamela: 6451
      editor: إبراهيم محمد الجمل
      publisher: مكتبة القرآن
      place: القاهرة
  ids:
    openiti: 0769IbnCabdAllahTaqiDinShibli.AkamMarjan
  sources:
    - work: kashf
      at: 1/141
      for:
        - name
        - author
    - work: hadiyya
      at: 2/164
      for:
        - author
  review:
    status: model-labelled

- id: tathqif-al-alsina
  name:
    ar: تثقيف الألسنة بتعريف الأزمنة
    en: Tathqif al-Alsina bi-Ta'rif al-Azmina
    translit: Tathqīf al-alsinah bi-taʻrīf al-azminah
  genres:
    - philology
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/164
      for:
        - author
    - work: kahhala
      at: 10/219
      for:
        - author
    - work: tdv
      at: sibli-bedreddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mahasin-al-wasail
  name:
    ar: محاسن الوسائل إلى معرفة الأوائل
    en: Mahasin al-Wasa'il ila Ma'rifat al-Awa'il
    translit: Maḥāsin al-wasāʼil ilá maʻrifat al-awāʼil
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 2/1609
      for:
        - author
      says:
        name: محاسن الوسائل في علم الأوائل
    - work: hadiyya
      at: 2/164
      for:
        - author
    - work: kahhala
      at: 10/219
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zahw-al-badi-fi-zahr-al-rabi
  name:
    ar: زهو البديع في زهر الربيع
    en: Zahw al-Badi fi Zahr al-Rabi
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: kahhala
      at: 10/219
      for:
        - name
        - author
    - work: hadiyya
      at: 2/164
      for:
        - name
        - author
    - work: idah
      at: 1/621
      for:
        - name
        - author
    - work: tdv
      at: sibli-bedreddin
      for:
        - name
        - author
  review:
    status: model-labelled
