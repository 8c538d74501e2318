- id: tabaqat-al-asma-al-mufrada
  name:
    ar: طبقات الأسماء المفردة من الصحابة والتابعين وأصحاب الحديث
    en: Tabaqat al-Asma al-Mufrada
  genres:
    - biography
  prominence: 1
  aliases:
    short-title:
      - طبقات الأسماء المفردة
  editions:
    - shamela: 1590
      editor: سكينة الشهابي
      publisher: دار طلاس
      year: 1987 CE
  ids:
    openiti: 0301Bardiji.TabaqatAsma
  sources:
    - work: hadiyya
      at: 1/56
      for:
        - author
  review:
    status: model-labelled

- id: man-rawa-an-al-nabi-min-al-sahaba-fi-al-kabair
  name:
    ar: من روى عن النبي من الصحابة في الكبائر
    en: Man Rawa an al-Nabi min al-Sahaba fi al-Kaba'ir
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26595
      editor: محمد بن تركي التركي
      publisher: دار أطلس الخضراء
      year: 2005 CE
    - shamela: 4151
      editor: محمد بن تركي التركي
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1422
      canonical: true
      reason: The largest of the rows.
  ids:
    openiti: 0301Bardiji.Kabair
  sources:
    - work: openiti
      at: 0301Bardiji.Kabair
      for:
        - author
  review:
    status: model-labelled
