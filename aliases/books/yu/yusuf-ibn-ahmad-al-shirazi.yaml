- id: al-arbaun-al-buldaniyya-yusuf-ibn-ahmad-al-shirazi
  name:
    ar: الأربعون البلدانية ليوسف بن أحمد الشيرازي
    en: al-Arba'un al-Buldaniyya li-Yusuf ibn Ahmad al-Shirazi
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 13/269
      for:
        - author
      says:
        name: الأربعون البلدية في الحديث
    - work: hadiyya
      at: 2/553
      for:
        - author
      says:
        name: الأربعين البلدية في الحديث
    - work: idah
      at: 1/53
      for:
        - name
        - author
  review:
    status: model-labelled
