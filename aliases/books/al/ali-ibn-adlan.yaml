- id: al-intikhab-li-kashf-al-abyat-al-mushkilat-al-irab
  name:
    ar: الانتخاب لكشف الأبيات المشكلة الإعراب
    en: al-Intikhab li-Kashf al-Abyat al-Mushkilat al-I'rab
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 6999
      editor: حاتم صالح الضامن
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1405/1985
  ids:
    openiti: 0666IbnCadlanMawsiliRabci.IntikhabLiKashfAbyat
  sources:
    - work: openiti
      at: 0666IbnCadlanMawsiliRabci.IntikhabLiKashfAbyat
      for:
        - author
    - work: shamela
      at: "6999"
      for:
        - name
        - author
  review:
    status: model-labelled
