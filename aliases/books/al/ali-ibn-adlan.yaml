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
  ids:
    openiti: 0666IbnCadlanMawsiliRabci.IntikhabLiKashfAbyat
  review:
    status: model-labelled
