- id: musnad-abd-al-rahman-ibn-awf
  name:
    ar: مسند عبد الرحمن بن عوف
    en: Musnad Abd al-Rahman ibn Awf
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13168
      editor: صلاح بن عايض الشلاحي
      publisher: دار ابن حزم
  ids:
    openiti: 0280AbuCabbasBirti.MusnadIbnCawf
  review:
    status: model-labelled
