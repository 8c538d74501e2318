- id: al-arbaun-al-sadr-al-bakri
  name:
    ar: الأربعون
    en: al-Arba'un
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26487
      editor: محمد محفوظ
      publisher: دار الغرب الإسلامي
      year: 1400/1980
  sources:
    - work: shamela
      at: "26487"
      for:
        - author
  review:
    status: model-labelled
