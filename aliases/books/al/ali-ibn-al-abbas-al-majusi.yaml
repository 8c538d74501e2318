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
  sources:
    - work: hadiyya
      at: 1/683
      for:
        - author
    - work: fihrist
      at: work_1913
      for:
        - name
        - author
  review:
    status: model-labelled
