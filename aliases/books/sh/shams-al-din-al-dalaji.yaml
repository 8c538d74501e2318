- id: al-arbaun-shams-al-din-al-dalaji
  name:
    ar: الأربعون لشمس الدين الدلجي
    en: al-Arba'un li-Shams al-Din al-Dalaji
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kashf
      at: 1/55
      for:
        - author
      says:
        name: الأربعين للدلجي
  review:
    status: model-labelled
