- id: akhbar-al-wafidat-min-al-nisa
  name:
    ar: أخبار الوافدات من النساء على معاوية بن أبي سفيان
    en: Akhbar al-Wafidat min al-Nisa
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 6717
      editor: سكينة الشهابي
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1403/1983
  ids:
    openiti: 0222IbnBakkarDabi.AkhbarWafidat
  sources:
    - work: openiti
      at: 0222IbnBakkarDabi.AkhbarWafidat
      for:
        - author
    - work: shamela
      at: "6717"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: akhbar-al-wafidin-min-al-rijal
  name:
    ar: أخبار الوافدين من الرجال على معاوية بن أبي سفيان
    en: Akhbar al-Wafidin min al-Rijal
  genres:
    - biography
  prominence: 1
  aliases:
    full-title:
      - أخبار الوافدين من الرجال من أهل البصرة والكوفة على معاوية بن أبي سفيان
  editions:
    - shamela: 6718
      editor: سكينة الشهابي
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1403/1983
  ids:
    openiti: 0222IbnBakkarDabi.AkhbarWafidin
  sources:
    - work: openiti
      at: 0222IbnBakkarDabi.AkhbarWafidin
      for:
        - author
    - work: shamela
      at: "6718"
      for:
        - author
  review:
    status: model-labelled
