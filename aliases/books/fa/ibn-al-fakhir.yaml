- id: mujibat-al-janna
  name:
    ar: موجبات الجنة
    en: Mujibat al-Janna
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26378
      editor: ناصر بن أحمد بن النجار الدمياطي
      publisher: مكتبة عباد الرحمن
      year: 1423/2002
  sources:
    - work: shamela
      at: "26378"
      for:
        - name
        - author
  review:
    status: model-labelled
