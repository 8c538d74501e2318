- id: midmar-al-haqaiq-wa-sirr-al-khalaiq
  name:
    ar: مضمار الحقائق وسر الخلائق
    en: Midmar al-Haqa'iq wa-Sirr al-Khala'iq
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 6708
      editor: حسن حبشي
      publisher: عالم الكتب
  ids:
    openiti: 0617MansurIbnShahanshah.MidmarHaqaiq
  review:
    status: model-labelled
