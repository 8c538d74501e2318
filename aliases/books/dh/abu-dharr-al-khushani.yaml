- id: al-imla-al-mukhtasar-fi-sharh-gharib-al-siyar
  name:
    ar: الإملاء المختصر في شرح غريب السير
    en: al-Imla al-Mukhtasar fi Sharh Gharib al-Siyar
  genres:
    - sira
  prominence: 2
  editions:
    - shamela: 9222
      publisher: دار الكتب العلمية
  relations:
    commentary-on:
      - sirat-ibn-hisham
  ids:
    openiti: 0604AbuDharrKhushani.ImlaMukhtasar
  review:
    status: model-labelled
