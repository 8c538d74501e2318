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
      canonical: true
      reason: The main surviving part; the other row holds only the hadiths of Ibn Abbas.
    - shamela: 1423
      supplement: true
  ids:
    openiti: 0238IbnRahawayh.Musnad
  review:
    status: model-labelled
