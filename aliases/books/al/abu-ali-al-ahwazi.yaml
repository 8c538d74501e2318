- id: al-wajiz-fi-sharh-qiraat-al-qaraa-al-thamaniya
  name:
    ar: الوجيز في شرح قراءات القرأة الثمانية أئمة الأمصار الخمسة
    en: al-Wajiz fi Sharh Qira'at al-Qara'a al-Thamaniya
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 11523
      editor: دريد حسن أحمد
      publisher: دار الغرب الإسلامي
  ids:
    openiti: 0446IbnCaliAhwazi.Wajiz
  review:
    status: model-labelled
