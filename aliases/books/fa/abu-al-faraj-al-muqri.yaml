- id: kitab-al-arbain-fi-al-jihad-wa-al-mujahidin
  name:
    ar: كتاب الأربعين في الجهاد والمجاهدين
    en: Kitab al-Arba'in fi al-Jihad wa-l-Mujahidin
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9374
      editor: بدر بن عبد الله البدر
      publisher: دار ابن حزم
      place: بيروت
      year: 1415/1995
  ids:
    openiti: 0618IbnCabdRahmanMuqriWasiti.ArbacinaFiJihad
  sources:
    - work: openiti
      at: 0618IbnCabdRahmanMuqriWasiti.ArbacinaFiJihad
      for:
        - author
    - work: shamela
      at: "9374"
      for:
        - name
        - author
  review:
    status: model-labelled
