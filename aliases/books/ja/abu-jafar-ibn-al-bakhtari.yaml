- id: majmu-fihi-musannafat-abi-jafar-ibn-al-bakhtari
  name:
    ar: مجموع فيه مصنفات أبي جعفر ابن البختري
    en: Majmu fihi Musannafat Abi Ja'far Ibn al-Bakhtari
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 5737
      editor: نبيل سعد الدين جرار
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1422/2001
  ids:
    openiti: 0339AbuJacfarIbnBukhturi.MajmucMusannafat
  sources:
    - work: openiti
      at: 0339AbuJacfarIbnBukhturi.MajmucMusannafat
      for:
        - author
    - work: shamela
      at: "5737"
      for:
        - name
        - author
  review:
    status: model-labelled
