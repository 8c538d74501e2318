- id: al-wafayat-li-ibn-rafi
  name:
    ar: الوفيات
    en: al-Wafayat
  genres:
    - biography
  prominence: 2
  aliases:
    popular-name:
      - الوفيات لابن رافع
  editions:
    - shamela: 6724
      editor: صالح مهدي عباس وبشار عواد معروف
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1402
      volumes: 2
  relations:
    continuation-of:
      - tarikh-al-birzali
  ids:
    openiti: 0774IbnRaficSallami.Wafayat
  sources:
    - work: kahhala
      at: 12/91
      for:
        - name
        - author
  review:
    status: model-labelled
