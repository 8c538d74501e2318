- id: al-tanbihat-ala-marifat-ma-yakhfa
  name:
    ar: التنبيهات على معرفة ما يخفى من الوقوفات
    en: al-Tanbihat ala Ma'rifat ma Yakhfa min al-Wuqufat
    translit: al-Tanbīhāt ʻalá maʻrifat mā yakhfá min al-wuqūfāt
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 5/228
      for:
        - name
        - author
  review:
    status: model-labelled
