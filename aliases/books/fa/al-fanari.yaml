- id: fusul-al-badai
  name:
    ar: فصول البدائع في أصول الشرائع
    en: Fusul al-Bada'i
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    short-title:
      - فصول البدائع
  editions:
    - shamela: 98083
      editor: محمد حسين محمد حسن إسماعيل
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1427/2006
      volumes: 2
  ids:
    openiti: 0834IbnHamzaFanari.FusulBadaic
  sources:
    - work: kashf
      at: 2/1267
      for:
        - author
    - work: hadiyya
      at: 2/188
      for:
        - name
        - author
    - work: kahhala
      at: 9/272
      for:
        - name
        - author
    - work: zirikli
      at: الفناري
      for:
        - name
        - author
  review:
    status: model-labelled

- id: misbah-al-uns
  name:
    ar: مصباح الأنس
    en: Misbah al-Uns
  genres:
    - sufism
  prominence: 2
  relations:
    commentary-on:
      - miftah-al-ghayb-al-qunawi
  sources:
    - work: hadiyya
      at: 2/188
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fawaid-al-fanariyya
  name:
    ar: الفوائد الفنارية
    en: al-Fawa'id al-Fanariyya
  genres:
    - logic
  prominence: 2
  relations:
    commentary-on:
      - isaghuji
  review:
    status: model-labelled

- id: ayn-al-ayan
  name:
    ar: عين الأعيان
    en: Ayn al-A'yan
    translit: ʻAyn al-aʻyān
  genres:
    - tafsir
  prominence: 2
  aliases:
    popular-name:
      - تفسير الفاتحة للفناري
  sources:
    - work: kashf
      at: 2/1181
      for:
        - name
        - author
    - work: hadiyya
      at: 2/188
      for:
        - name
        - author
    - work: zirikli
      at: الفناري
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-faraid-al-sirajiyya-li-al-fanari
  name:
    ar: شرح الفرائض السراجية للفناري
    en: Sharh al-Fara'id al-Sirajiyya li-l-Fanari
    translit: Sharḥ al-Farāʼiḍ al-Sirājīyah lil-Fanārī
  genres:
    - inheritance
  prominence: 2
  relations:
    commentary-on:
      - al-sirajiyya
  sources:
    - work: hadiyya
      at: 2/188
      for:
        - name
        - author
    - work: zirikli
      at: الفناري
      for:
        - name
        - author
    - work: tdv
      at: molla-fenari
      for:
        - name
        - author
  review:
    status: model-labelled

- id: unmudhaj-al-ulum-al-fanari
  name:
    ar: أنموذج العلوم للفناري
    en: Unmudhaj al-Ulum li-l-Fanari
  attribution: disputed
  attribution_note: The book is also ascribed to his son Muhammad Shah al-Fanari.
  genres:
    - compendia
  prominence: 1
  sources:
    - work: kahhala
      at: 9/272
      for:
        - name
        - author
    - work: hadiyya
      at: 2/188
      for:
        - name
        - author
    - work: kashf
      at: 1/184
      for:
        - name
        - author
  review:
    status: model-labelled

- id: awisat-al-afkar
  name:
    ar: عويصات الأفكار
    en: Awisat al-Afkar
  genres:
    - philosophy
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/188
      for:
        - name
        - author
    - work: kashf
      at: 2/1180
      for:
        - name
        - author
  review:
    status: model-labelled

- id: asas-al-tasrif-al-fanari
  name:
    ar: أساس التصريف للفناري
    en: Asas al-Tasrif li-l-Fanari
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/188
      for:
        - name
        - author
    - work: kashf
      at: 1/74
      for:
        - name
        - author
  review:
    status: model-labelled
