- id: hadith-abi-al-tayyib-al-hawrani
  name:
    ar: حديث أبي الطيب الحوراني
    en: Hadith Abi al-Tayyib al-Hawrani
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26559
      editor: أبو عبد الله حمزة الجزائري
      publisher: الدار الأثرية
      year: 2009 CE
  sources:
    - work: shamela
      at: "26559"
      for:
        - author
  review:
    status: model-labelled
