- id: al-zuhd-asad-ibn-musa
  name:
    ar: الزهد
    en: al-Zuhd
  genres:
    - piety
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 263
      editor: أبو إسحاق الحويني الأثري
      publisher: مكتبة التوعية الإسلامية لإحياء التراث الإسلامي
      year: 1413/1993
  ids:
    openiti: 0212IbnMusaQurashi.Zuhd
  sources:
    - work: shamela
      at: "263"
      for:
        - name
        - author
  review:
    status: model-labelled
