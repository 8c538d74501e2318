- id: al-ahadith-al-mia-al-mukharraja-min-al-sahih
  name:
    ar: الأحاديث المائة المخرجة من الصحيح المسلسلة بالمحمدين
    en: al-Ahadith al-Mi'a al-Mukharraja min al-Sahih
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 187
      publisher: دار عطاءات العلم
  sources:
    - work: shamela
      at: "187"
      for:
        - name
        - author
  review:
    status: model-labelled
