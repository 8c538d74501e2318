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
      place: بيروت
      year: 2002 CE
  ids:
    openiti: 0446IbnCaliAhwazi.Wajiz
  sources:
    - work: kashf
      at: 2/2004
      for:
        - author
    - work: kahhala
      at: 3/247
      for:
        - author
  review:
    status: model-labelled
