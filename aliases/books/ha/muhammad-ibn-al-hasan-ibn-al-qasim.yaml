- id: sabil-al-rashad-ila-marifat-rabb-al-ibad
  name:
    ar: سبيل الرشاد إلى معرفة رب العباد
    en: Sabil al-Rashad ila Ma'rifat Rabb al-Ibad
    translit: Sabīl al-rashād ilá maʻrifat Rabb al-ʻibād
  genres:
    - creed
  prominence: 1
  ids:
    openiti: 1079MuhammadIbnHasanIbnQasim.SabilRashad
  sources:
    - work: hadiyya
      at: 2/292
      for:
        - name
        - author
    - work: idah
      at: 2/4
      for:
        - name
        - author
    - work: kahhala
      at: 9/209
      for:
        - name
        - author
    - work: openiti
      at: 1079MuhammadIbnHasanIbnQasim.SabilRashad
      for:
        - name
        - author
  review:
    status: model-labelled
