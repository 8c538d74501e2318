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
      publisher: دار إشبيليا
  ids:
    openiti: 0246HishamSulami.HadithHisham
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
  ids:
    openiti: 0246HishamSulami.CawaliMalik
  review:
    status: model-labelled
