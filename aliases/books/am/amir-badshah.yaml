- id: taysir-al-tahrir
  name:
    ar: تيسير التحرير
    en: Taysir al-Tahrir
    translit: Taysīr al-Taḥrīr
  genres:
    - usul-al-fiqh
  prominence: 3
  editions:
    - shamela: 6327
      publisher: دار الفكر
  relations:
    commentary-on:
      - al-tahrir-ibn-al-humam
  ids:
    openiti: 0972IbnMahmudAmirBadishahBukhari.TaysirTahrir
  review:
    status: model-labelled
