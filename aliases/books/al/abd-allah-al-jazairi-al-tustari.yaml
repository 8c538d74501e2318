- id: tadhyil-sulafat-al-asr
  name:
    ar: تذييل سلافة العصر
    en: Tadhyil Sulafat al-Asr
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 9085
      editor: السيد هادي باليل الموسوي
      publisher: المكتبة الأدبية المختصة
  relations:
    continuation-of:
      - sulafat-al-asr
  ids:
    openiti: 1173IbnCaliMusawiTustari.TadhyilSulafatCasr
  sources:
    - work: kahhala
      at: 6/160
      for:
        - name
        - author
  review:
    status: model-labelled
