- id: al-mashyakha-al-baghdadiyya-ibn-maslama-al-umawi
  name:
    ar: المشيخة البغدادية
    en: al-Mashyakha al-Baghdadiyya
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9389
      editor: بشار
      canonical: true
      reason: The largest of the rows.
    - shamela: 26471
      editor: عامر حسن صبري
      publisher: مؤسسة الريان
  ids:
    openiti: 0650RashidDinDimashqi.MashyakhaBaghdadiyya
  review:
    status: model-labelled
