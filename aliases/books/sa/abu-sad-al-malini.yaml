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
  ids:
    openiti: 0412IbnMuhammadHarawi.ArbacunaFiShuyukhSufiyya
  review:
    status: model-labelled
