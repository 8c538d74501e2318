- id: tarikh-al-antaki
  name:
    ar: تاريخ الأنطاكي
    en: Tarikh al-Antaki
  genres:
    - history
  prominence: 2
  aliases:
    popular-name:
      - صلة تاريخ أوتيخا
  editions:
    - shamela: 14512
      editor: عمر عبد السلام تدمري
      publisher: جروس برس
      place: طرابلس
      year: 1990 CE
  ids:
    openiti: 0458YahyaIbnSacidAntaki.Tarikh
  sources:
    - work: shamela
      at: "14512"
      for:
        - name
        - author
  review:
    status: model-labelled
