- id: ahadith-al-attar-an-shuyukhihi
  name:
    ar: أحاديث العطار عن شيوخه
    en: Ahadith al-Attar an Shuyukhihi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 40
      editor: خلاف محمود عبد السميع
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1423/2002
  sources:
    - work: shamela
      at: "40"
      for:
        - author
  review:
    status: model-labelled
