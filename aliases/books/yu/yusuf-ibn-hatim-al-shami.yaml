- id: al-arbaun-an-al-arbain-yusuf-ibn-hatim-al-shami
  name:
    ar: الأربعون عن الأربعين ليوسف بن حاتم الشامي
    en: al-Arba'un an al-Arba'in li-Yusuf ibn Hatim al-Shami
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 13/287
      for:
        - name
        - author
  review:
    status: model-labelled
