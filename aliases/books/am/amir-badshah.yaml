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
      publisher: مكتبة مصطفى البابي الحلبي
      year: 1351/1932
      volumes: 4
  relations:
    commentary-on:
      - al-tahrir-ibn-al-humam
  ids:
    openiti: 0972IbnMahmudAmirBadishahBukhari.TaysirTahrir
  sources:
    - work: hadiyya
      at: 2/249
      for:
        - author
  review:
    status: model-labelled
