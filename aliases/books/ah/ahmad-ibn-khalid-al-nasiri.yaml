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
