- id: kamil-al-sinaa-al-tibbiyya
  name:
    ar: كامل الصناعة الطبية
    en: Kamil al-Sina'a al-Tibbiyya
    translit: Kāmil al-ṣināʻah al-ṭibbīyah
  genres:
    - medicine
  prominence: 3
  aliases:
    popular-name:
      - الكتاب الملكي
    english-gloss:
      - The Complete Book of the Medical Art
      - The Royal Book
      - Liber Regius
      - Liber Pantegni
  review:
    status: model-labelled
