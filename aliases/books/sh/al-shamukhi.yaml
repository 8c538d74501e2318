- id: ahadith-al-shamukhi
  name:
    ar: أحاديث الشاموخي
    en: Ahadith al-Shamukhi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 8272
      editor: مشعل بن باني الجبرين المطيري
      publisher: دار ابن حزم
      place: بيروت
      year: 1417/1996
  ids:
    openiti: 0443IbnCaliShamukhi.Ahadith
  sources:
    - work: shamela
      at: "8272"
      for:
        - name
        - author
  review:
    status: model-labelled
