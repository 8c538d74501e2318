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
      place: بيروت
      year: 1414
  ids:
    openiti: 0280AbuCabbasBirti.MusnadIbnCawf
  sources:
    - work: openiti
      at: 0280AbuCabbasBirti.MusnadIbnCawf
      for:
        - author
    - work: shamela
      at: "13168"
      for:
        - name
        - author
  review:
    status: model-labelled
