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
      editor: بشار عواد معروف
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 2002 CE
      canonical: true
      reason: The largest of the rows.
    - shamela: 26471
      editor: عامر حسن صبري
      publisher: مؤسسة الريان
      year: 1425/2004
  ids:
    openiti: 0650RashidDinDimashqi.MashyakhaBaghdadiyya
  sources:
    - work: openiti
      at: 0650RashidDinDimashqi.MashyakhaBaghdadiyya
      for:
        - author
    - work: shamela
      at: "9389"
      for:
        - name
        - author
  review:
    status: model-labelled
