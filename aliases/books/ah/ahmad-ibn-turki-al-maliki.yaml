- id: khulasat-al-jawahir-al-zakiyya
  name:
    ar: خلاصة الجواهر الزكية في فقه المالكية
    en: Khulasat al-Jawahir al-Zakiyya
  genres:
    - maliki-fiqh
  prominence: 1
  editions:
    - shamela: 37064
      editor: حسن محمد الحفناوي
      publisher: المجمع الثقافي
      place: أبو ظبي
      year: 2002 CE
  ids:
    openiti: 0979IbnTurkiMaliki.KhulasatJawahirZakiyya
  sources:
    - work: openiti
      at: 0979IbnTurkiMaliki.KhulasatJawahirZakiyya
      for:
        - author
    - work: shamela
      at: "37064"
      for:
        - name
        - author
  review:
    status: model-labelled
