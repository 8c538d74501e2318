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

- id: al-mutalif-wa-l-mukhtalif-abu-sad-al-malini
  name:
    ar: المؤتلف والمختلف لأبي سعد الماليني
    en: al-Mu'talif wa-l-Mukhtalif li-Abi Sa'd al-Malini
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/72
      for:
        - name
        - author
    - work: tdv
      at: malini
      for:
        - name
        - author
  review:
    status: model-labelled
