- id: fath-al-aqfal-bahraq
  name:
    ar: فتح الأقفال وحل الإشكال بشرح لامية الأفعال
    en: Fath al-Aqfal wa Hall al-Ishkal
  genres:
    - grammar
  prominence: 2
  aliases:
    popular-name:
      - شرح بحرق على لامية الأفعال
  editions:
    - shamela: 133416
  relations:
    commentary-on:
      - lamiyyat-al-afal
  ids:
    openiti: 0930IbnCumarBahraqHadrami.FathAqfal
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
  ids:
    openiti: 0930IbnCumarBahraqHadrami.HusamMaslul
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
  ids:
    openiti: 0930IbnCumarBahraqHadrami.HadaiqAnwar
  review:
    status: model-labelled
