- id: mashyakhat-al-naal
  name:
    ar: مشيخة النعال
    en: Mashyakhat al-Na''al
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26432
      editor: ناجي معروف وبشار عواد معروف
      year: 1993 CE
  ids:
    openiti: 0659SainDinNaccal.Mashyakha
  sources:
    - work: openiti
      at: 0659SainDinNaccal.Mashyakha
      for:
        - author
    - work: shamela
      at: "26432"
      for:
        - name
        - author
  review:
    status: model-labelled
