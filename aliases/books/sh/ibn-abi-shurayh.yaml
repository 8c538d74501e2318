- id: al-ahadith-al-mia-al-shurayhiyya
  name:
    ar: الأحاديث المائة الشريحية
    en: al-Ahadith al-Mi'a al-Shurayhiyya
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29734
  sources:
    - work: shamela
      at: "29734"
      for:
        - name
        - author
  review:
    status: model-labelled
