- id: al-fawatih-al-ilahiyya
  name:
    ar: الفواتح الإلهية والمفاتح الغيبية
    en: al-Fawatih al-Ilahiyya
  genres:
    - tafsir
    - sufism
  prominence: 2
  editions:
    - shamela: 23624
      publisher: دار ركابي
      year: 1419/1999
  ids:
    openiti: 0920IbnMahmudNakhjawani.FawatihIlahiyya
  sources:
    - work: hadiyya
      at: 2/497
      for:
        - name
        - author
    - work: kahhala
      at: 13/111
      for:
        - author
  review:
    status: model-labelled

- id: hidayat-al-ikhwan-li-nimat-allah-al-nakhjuwani
  name:
    ar: هداية الإخوان لنعمة الله النخجواني
    en: Hidayat al-Ikhwan li-Ni'mat Allah al-Nakhjuwani
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kashf
      at: 2/2028
      for:
        - name
        - author
    - work: hadiyya
      at: 2/497
      for:
        - name
        - author
    - work: kahhala
      at: 13/111
      for:
        - name
        - author
  review:
    status: model-labelled
