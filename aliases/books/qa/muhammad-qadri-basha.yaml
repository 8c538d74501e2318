- id: murshid-al-hayran
  name:
    ar: مرشد الحيران إلى معرفة أحوال الإنسان
    en: Murshid al-Hayran
  genres:
    - hanafi-fiqh
  prominence: 2
  aliases:
    short-title:
      - مرشد الحيران
  editions:
    - shamela: 14450
      publisher: مطبعة بولاق
      place: بولاق
      year: 1308/1891
  ids:
    openiti: 1306MuhammadQadriBasha.MurshidHayran
  sources:
    - work: idah
      at: 2/466
      for:
        - name
        - author
    - work: kahhala
      at: 11/149
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qanun-al-adl-wa-l-insaf
  name:
    ar: قانون العدل والإنصاف للقضاء على مشكلات الأوقاف
    en: Qanun al-Adl wa-l-Insaf li-l-Qada ala Mushkilat al-Awqaf
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 11/149
      for:
        - name
        - author
    - work: idah
      at: 2/219
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ahkam-al-shariyya-fi-al-ahwal-al-shakhsiyya
  name:
    ar: الأحكام الشرعية في الأحوال الشخصية
    en: al-Ahkam al-Shar'iyya fi al-Ahwal al-Shakhsiyya
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/388
      for:
        - name
        - author
    - work: idah
      at: 1/35
      for:
        - author
      says:
        name: الأحكام الشرعية في الأصول الشخصية
  review:
    status: model-labelled
