- id: al-istiqsa
  name:
    ar: الاستقصا لأخبار دول المغرب الأقصى
    en: al-Istiqsa
    translit: al-Istiqṣā li-akhbār duwal al-Maghrib al-Aqṣá
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - الاستقصا
  editions:
    - shamela: 6627
      editor: جعفر الناصري ومحمد الناصري
      publisher: دار الكتاب
      place: الدار البيضاء
      volumes: 3
  ids:
    openiti: 1315Salawi.IstiqsaLiAhkbar
  sources:
    - work: idah
      at: 1/72
      for:
        - name
        - author
    - work: kahhala
      at: 1/214
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zahr-al-afnan
  name:
    ar: زهر الأفنان من حديقة ابن الونان
    en: Zahr al-Afnan min Hadiqat Ibn al-Wannan
    translit: Zahr al-afnān min ḥadīqat Ibn al-Wannān
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kahhala
      at: 1/214
      for:
        - name
        - author
    - work: tdv
      at: selavi-ahmed-b-halid
      for:
        - name
        - author
  review:
    status: model-labelled
