- id: al-tabaqat-al-saniyya
  name:
    ar: الطبقات السنية في تراجم الحنفية
    en: al-Tabaqat al-Saniyya
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - الطبقات السنية
  editions:
    - shamela: 322
      editor: عبد الفتاح محمد الحلو
      publisher: دار الرفاعي
      place: الرياض
      year: 1403-1410/1983-1989
      volumes: 4
  ids:
    openiti: 1010TaqiDinGhazzi.TabaqatSaniyya
  sources:
    - work: kashf
      at: 2/1099
      for:
        - name
        - author
    - work: hadiyya
      at: 1/245
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sayf-al-barraq
  name:
    ar: السيف البراق في عنق الولد العاق
    en: al-Sayf al-Barraq fi Unuq al-Walad al-Aqq
    translit: al-Sayf al-barrāq fī ʻunuq al-walad al-ʻāqq
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 2/1017
      for:
        - name
        - author
    - work: hadiyya
      at: 1/245
      for:
        - author
    - work: kahhala
      at: 3/91
      for:
        - author
    - work: tdv
      at: temimi-takiyyuddin-b-abdulkadir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mukhtasar-yatimat-al-dahr-taqi-al-din-al-tamimi
  name:
    ar: مختصر يتيمة الدهر لتقي الدين التميمي
    en: Mukhtasar Yatimat al-Dahr li-Taqi al-Din al-Tamimi
  genres:
    - literature
  prominence: 1
  relations:
    abridgement-of:
      - yatimat-al-dahr
  sources:
    - work: kahhala
      at: 3/91
      for:
        - name
        - author
    - work: hadiyya
      at: 1/245
      for:
        - name
        - author
    - work: tdv
      at: temimi-takiyyuddin-b-abdulkadir
      for:
        - name
        - author
  review:
    status: model-labelled
