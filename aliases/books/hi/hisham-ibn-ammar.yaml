- id: hadith-hisham-ibn-ammar
  name:
    ar: حديث هشام بن عمار
    en: Hadith Hisham ibn Ammar
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13112
      editor: عبد الله بن وكيل الشيخ
      publisher: دار إشبيليا
      year: 1419/1999
  ids:
    openiti: 0246HishamSulami.HadithHisham
  sources:
    - work: openiti
      at: 0246HishamSulami.HadithHisham
      for:
        - author
    - work: shamela
      at: "13112"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: awali-malik-riwayat-hisham-ibn-ammar
  name:
    ar: عوالي مالك رواية هشام بن عمار
    en: Awali Malik Riwayat Hisham ibn Ammar
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26754
      editor: محمد الحاج الناصر
      publisher: دار الغرب الإسلامي
      year: 1998 CE
  ids:
    openiti: 0246HishamSulami.CawaliMalik
  sources:
    - work: openiti
      at: 0246HishamSulami.CawaliMalik
      for:
        - author
    - work: shamela
      at: "26754"
      for:
        - name
        - author
  review:
    status: model-labelled
