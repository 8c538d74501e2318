- id: tarikh-batarikat-al-kanisa-al-misriyya
  name:
    ar: تاريخ بطاركة الكنيسة المصرية
    en: Tarikh Batarikat al-Kanisa al-Misriyya
  attribution: disputed
  attribution_note: Modern scholars credit its compilation to Mawhub ibn Mansur.
  genres:
    - history
  prominence: 2
  aliases:
    english-title:
      - History of the Patriarchs of the Coptic Church of Alexandria
  sources:
    - work: kahhala
      at: 4/205
      for:
        - author
  review:
    status: model-labelled

- id: kitab-al-majami-li-sawirus-ibn-al-muqaffa
  name:
    ar: كتاب المجامع لساويرس بن المقفع
    en: Kitab al-Majami li-Sawirus ibn al-Muqaffa
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 0376SawirusIbnMuqaffac.MajamicCM
  sources:
    - work: kahhala
      at: 4/205
      for:
        - name
        - author
    - work: fihrist
      at: work_6762
      for:
        - name
        - author
    - work: openiti
      at: 0376SawirusIbnMuqaffac.MajamicCM
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durr-al-thamin-fi-idah-al-itiqad-fi-al-din
  name:
    ar: الدر الثمين في إيضاح الاعتقاد في الدين
    en: al-Durr al-Thamin fi Idah al-I'tiqad fi al-Din
    translit: al-Durr al-thamīn fī īḍāḥ al-iʻtiqād fī al-dīn
  attribution: disputed
  attribution_note: Modern scholarship assigns it to a later Coptic author.
  genres:
    - creed
  prominence: 2
  sources:
    - work: kahhala
      at: 4/205
      for:
        - name
        - author
    - work: fihrist
      at: work_6084
      for:
        - name
        - author
  review:
    status: model-labelled
