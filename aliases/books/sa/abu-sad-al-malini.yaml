- id: al-arbaun-fi-shuyukh-al-sufiyya
  name:
    ar: الأربعون في شيوخ الصوفية
    en: al-Arba'un fi Shuyukh al-Sufiyya
  genres:
    - hadith-collections
    - sufism
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 8247
      editor: عامر حسن صبري
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1417/1997
  ids:
    openiti: 0412IbnMuhammadHarawi.ArbacunaFiShuyukhSufiyya
  sources:
    - work: kahhala
      at: 2/71
      for:
        - name
        - author
  review:
    status: model-labelled
