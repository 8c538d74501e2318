- id: al-arbaun-al-kilaniyya
  name:
    ar: الأربعون الكيلانية
    en: al-Arba'un al-Kilaniyya
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 6439
      editor: زهير الشاويش
      publisher: المكتب الإسلامي
      year: 1421/2000
  review:
    status: model-labelled
