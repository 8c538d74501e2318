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
  ids:
    openiti: 0301Bardiji.TabaqatAsma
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
    - shamela: 4151
      canonical: true
      reason: The largest of the rows.
  ids:
    openiti: 0301Bardiji.Kabair
  review:
    status: model-labelled
