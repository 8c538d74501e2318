- id: musnad-ishaq-ibn-rahawayh
  name:
    ar: مسند إسحاق بن راهويه
    en: Musnad Ishaq ibn Rahawayh
    translit: Musnad Isḥāq ibn Rāhawayh
  genres:
    - hadith-collections
  prominence: 3
  primary_hadith: true
  aliases:
    short-title:
      - مسند إسحاق
      - مسند ابن راهويه
  editions:
    - shamela: 13159
      editor: عبد الغفور بن عبد الحق البلوشي
      publisher: مكتبة الإيمان
      place: المدينة المنورة
      year: 1412/1991
      volumes: 5
      canonical: true
      reason: The main surviving part; the other row holds only the hadiths of Ibn Abbas.
    - shamela: 1423
      editor: محمد مختار ضرار
      publisher: دار الكتاب العربي
      year: 1423/2002
      volumes: 1
      supplement: true
  ids:
    openiti: 0238IbnRahawayh.Musnad
  sources:
    - work: kahhala
      at: 2/228
      for:
        - author
    - work: ibn-al-nadim
      at: "286"
      for:
        - author
    - work: zirikli
      at: ابن راهويه
      for:
        - author
  review:
    status: model-labelled
