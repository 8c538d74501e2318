- id: rihlat-ibn-jubayr
  name:
    ar: رحلة ابن جبير
    en: Rihlat Ibn Jubayr
    translit: Riḥlat Ibn Jubayr
  genres:
    - geography
  prominence: 4
  aliases:
    full-title:
      - تذكرة بالأخبار عن اتفاقات الأسفار
    english-title:
      - The Travels of Ibn Jubayr
  translations:
    - language: de
      title: Tagebuch eines Mekkapilgers
    - language: tr
      title: Endülüs'ten Kutsal Topraklara
    - language: fr
      title: Voyages d'Ibn Jobair
  editions:
    - shamela: 11203
      publisher: دار بيروت
      place: بيروت
      volumes: 1
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 10883
      publisher: دار ومكتبة الهلال
      place: بيروت
      volumes: 1
    - editor: William Wright and M. J. de Goeje
      publisher: Brill
      place: Leiden
      year: 1907 CE
      volumes: 1
  ids:
    openiti: 0614IbnJubayr.Rihla
  sources:
    - work: hadiyya
      at: 2/109
      for:
        - name
        - author
    - work: kahhala
      at: 8/245
      for:
        - name
        - author
    - work: zirikli
      at: ابن جبير
      for:
        - name
        - author
  review:
    status: model-labelled

- id: natijat-wajd-al-jawanih
  name:
    ar: نتيجة وجد الجوانح في تأبين القرين الصالح
    en: Natijat Wajd al-Jawanih fi Ta'bin al-Qarin al-Salih
    translit: Natījat wajd al-jawāniḥ fī taʼbīn al-qarīn al-ṣāliḥ
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/109
      for:
        - name
        - author
    - work: idah
      at: 2/623
      for:
        - name
        - author
    - work: kahhala
      at: 8/245
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nazm-al-juman-fi-al-tashakki-min-ikhwan-al-zaman
  name:
    ar: نظم الجمان في التشكي من إخوان الزمان
    en: Nazm al-Juman fi al-Tashakki min Ikhwan al-Zaman
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kahhala
      at: 8/245
      for:
        - name
        - author
    - work: hadiyya
      at: 2/109
      for:
        - name
        - author
    - work: idah
      at: 2/657
      for:
        - name
        - author
  review:
    status: model-labelled
