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
  ids:
    openiti: 0222IbnBakkarDabi.AkhbarWafidat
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
  ids:
    openiti: 0222IbnBakkarDabi.AkhbarWafidin
  review:
    status: model-labelled
