- id: fath-al-aqfal-bahraq
  name:
    ar: فتح الأقفال وحل الإشكال بشرح لامية الأفعال
    en: Fath al-Aqfal wa-Hall al-Ishkal
  genres:
    - grammar
  prominence: 2
  aliases:
    popular-name:
      - شرح بحرق على لامية الأفعال
  editions:
    - shamela: 133416
      editor: مصطفى النحاس
      year: 1414/1993
  relations:
    commentary-on:
      - lamiyyat-al-afal
  ids:
    openiti: 0930IbnCumarBahraqHadrami.FathAqfal
  sources:
    - work: hadiyya
      at: 2/230
      for:
        - author
  review:
    status: model-labelled

- id: al-husam-al-maslul
  name:
    ar: الحسام المسلول على منتقصي أصحاب الرسول
    en: al-Husam al-Maslul
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 19542
      editor: حسنين محمد مخلوف
      publisher: مطبعة المدني
      year: 1386
  ids:
    openiti: 0930IbnCumarBahraqHadrami.HusamMaslul
  sources:
    - work: hadiyya
      at: 2/230
      for:
        - author
  review:
    status: model-labelled

- id: hadaiq-al-anwar-wa-matali-al-asrar
  name:
    ar: حدائق الأنوار ومطالع الأسرار في سيرة النبي المختار
    en: Hada'iq al-Anwar wa-Matali al-Asrar
  genres:
    - sira
  prominence: 2
  editions:
    - shamela: 9795
      editor: محمد غسان نصوح عزقول
      publisher: دار المنهاج
      place: جدة
      year: 1424/2003
  ids:
    openiti: 0930IbnCumarBahraqHadrami.HadaiqAnwar
  sources:
    - work: openiti
      at: 0930IbnCumarBahraqHadrami.HadaiqAnwar
      for:
        - author
    - work: shamela
      at: "9795"
      for:
        - name
        - author
  review:
    status: model-labelled
