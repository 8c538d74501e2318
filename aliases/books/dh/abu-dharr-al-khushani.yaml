- id: al-imla-al-mukhtasar-fi-sharh-gharib-al-siyar
  name:
    ar: الإملاء المختصر في شرح غريب السير
    en: al-Imla al-Mukhtasar fi Sharh Gharib al-Siyar
  genres:
    - sira
  prominence: 2
  editions:
    - shamela: 9222
      editor: بولس برونله
      publisher: دار الكتب العلمية
      place: بيروت
  relations:
    commentary-on:
      - sirat-ibn-hisham
  ids:
    openiti: 0604AbuDharrKhushani.ImlaMukhtasar
  sources:
    - work: hadiyya
      at: 2/466
      for:
        - author
  review:
    status: model-labelled
