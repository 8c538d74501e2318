- id: tawhid-al-mufaddal
  name:
    ar: توحيد المفضل
    en: Tawhid al-Mufaddal
    translit: Tawḥīd al-Mufaḍḍal
  attribution: disputed
  attribution_note: It is presented as the dictation of Ja'far al-Sadiq to him; modern scholars date it later.
  genres:
    - creed
  prominence: 1
  ids:
    openiti: 0145MufaddalIbnCumarJucfi.Tawhid
  sources:
    - work: openiti
      at: 0145MufaddalIbnCumarJucfi.Tawhid
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-haft-wa-al-azilla
  name:
    ar: الهفت والأظلة
    en: al-Haft wa-l-Azilla
    translit: al-Haft wa-al-aẓillah
  attribution: disputed
  attribution_note: It is ascribed to him; modern scholars regard it as a later compilation.
  genres:
    - creed
  prominence: 1
  ids:
    openiti: 0145MufaddalIbnCumarJucfi.KitabHaftWaAzilla
  sources:
    - work: openiti
      at: 0145MufaddalIbnCumarJucfi.KitabHaftWaAzilla
      for:
        - name
        - author
  review:
    status: model-labelled
