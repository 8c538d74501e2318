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
      place: القاهرة
  ids:
    openiti: 0617MansurIbnShahanshah.MidmarHaqaiq
  sources:
    - work: hadiyya
      at: 2/110
      for:
        - author
  review:
    status: model-labelled
