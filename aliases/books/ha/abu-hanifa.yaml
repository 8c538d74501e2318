- id: al-fiqh-al-akbar
  name:
    ar: الفقه الأكبر
    en: al-Fiqh al-Akbar
    translit: al-Fiqh al-akbar
  attribution: disputed
  attribution_note: Accepted in the Hanafi tradition, while many modern scholars date the text after Abu Hanifa.
  genres:
    - creed
  prominence: 4
  aliases:
    english-gloss:
      - The Greater Understanding
      - The Greatest Fiqh
  translations:
    - language: tr
      title: Fıkh-ı Ekber
  editions:
    - shamela: 6388
      publisher: مكتبة الفرقان
      year: 1419/1999
  ids:
    openiti: 0150AbuHanifa.FiqhAkbar
  note: Attributed to Abu Hanifa; the attribution is debated.
  sources:
    - work: kashf
      at: 2/1287
      for:
        - name
        - author
    - work: fihrist
      at: work_2368
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fiqh-al-absat
  name:
    ar: الفقه الأبسط
    en: al-Fiqh al-Absat
  attribution: disputed
  attribution_note: Its title page calls it ascribed to Abu Hanifa; it is transmitted by Abu Muti al-Balkhi.
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 6387
      publisher: مكتبة الفرقان
      year: 1419/1999
  ids:
    openiti: 0150AbuHanifa.FiqhAbsat
  sources:
    - work: openiti
      at: 0150AbuHanifa.FiqhAbsat
      for:
        - author
  review:
    status: model-labelled

- id: musnad-abi-hanifa
  former_ids:
    - musnad-abi-hanifa-li-al-isbahani
  name:
    ar: مسند أبي حنيفة
    en: Musnad Abi Hanifa
    translit: Musnad Abī Ḥanīfah
  genres:
    - hadith-collections
  prominence: 3
  primary_hadith: true
  aliases:
    popular-name:
      - مسند الإمام الأعظم
      - مسند أبي حنيفة للأصبهاني
  translations:
    - language: ur
      title: مسند امام اعظم
  editions:
    - shamela: 29120
      recension:
        ar: الحصكفي
        en: al-Haskafi
      editor: عبد الرحمن حسن محمود
      publisher: مكتبة الآداب
      canonical: true
      reason: Al-Haskafi's recension, the one taught and commented on.
    - shamela: 6721
      recension:
        ar: أبي نعيم
        en: Abu Nu'aym
      publisher: مكتبة الكوثر
      place: الرياض
      year: 1415
      supplement: true
  ids:
    openiti: 0150AbuHanifa.Musnad
  note: Abu Hanifa's hadiths, as later transmitters compiled them.
  sources:
    - work: hadiyya
      at: 2/495
      for:
        - author
    - work: openiti
      at: 0430AbuNucaymIsbahani.MusnadAbiHanifa
      says:
        name: مسند أبي حنيفة للأصبهاني
        author: أبو نعيم الأصبهاني
  disagreements:
    - about: author
      shamela: 6721
      reason: The catalogue lists this recension under its compiler, Abu Nu'aym al-Isbahani.
  review:
    status: model-labelled

- id: al-alim-wa-al-mutaallim
  name:
    ar: العالم والمتعلم
    en: al-Alim wa-l-Muta'allim
  attribution: disputed
  attribution_note: Some scholars take it for the work of its transmitter.
  genres:
    - creed
  prominence: 2
  note: A dialogue attributed to Abu Hanifa, transmitted by Abu Muqatil al-Samarqandi.
  sources:
    - work: hadiyya
      at: 2/495
      for:
        - name
        - author
    - work: kahhala
      at: 13/104
      for:
        - name
        - author
  review:
    status: model-labelled

- id: wasiyyat-abi-hanifa
  name:
    ar: وصية أبي حنيفة
    en: Wasiyyat Abi Hanifa
  attribution: disputed
  attribution_note: Modern scholars generally date it later than Abu Hanifa.
  genres:
    - creed
  prominence: 2
  note: A short creed attributed to Abu Hanifa.
  review:
    status: model-labelled

- id: risalat-abi-hanifa-ila-uthman-al-batti
  name:
    ar: رسالة أبي حنيفة إلى عثمان البتي
    en: Risalat Abi Hanifa ila Uthman al-Batti
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/495
      for:
        - author
      says:
        name: رسالته إلى عثمان البني قاضي البصرة
  review:
    status: model-labelled
