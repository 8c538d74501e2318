- id: faridat-al-dahr-fi-tasil-wa-jam-al-qiraat
  name:
    ar: فريدة الدهر في تأصيل وجمع القراءات
    en: Faridat al-Dahr fi Ta'sil wa-Jam al-Qira'at
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 29909
      publisher: دار البيان العربي
      place: القاهرة
      year: 1424/2003
      volumes: 4
  review:
    status: model-labelled
