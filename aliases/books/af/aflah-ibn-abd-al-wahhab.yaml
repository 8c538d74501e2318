- id: jawabat-al-imam-aflah
  name:
    ar: جوابات الإمام أفلح
    en: Jawabat al-Imam Aflah
    translit: Jawābāt al-Imām Aflaḥ
  genres:
    - ibadi-fiqh
  prominence: 1
  ids:
    openiti: 0250AflahIbnCabdWahhab.Jawabat
  sources:
    - work: openiti
      at: 0250AflahIbnCabdWahhab.Jawabat
      for:
        - name
        - author
  review:
    status: model-labelled
