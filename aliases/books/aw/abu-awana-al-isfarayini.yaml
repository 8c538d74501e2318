- id: mustakhraj-abi-awana
  name:
    ar: مستخرج أبي عوانة
    en: Mustakhraj Abi Awana
    translit: Mustakhraj Abī ʻAwānah
  genres:
    - hadith-collections
  prominence: 3
  primary_hadith: true
  aliases:
    full-title:
      - المسند الصحيح المخرج على صحيح مسلم
    popular-name:
      - مسند أبي عوانة
      - صحيح أبي عوانة
  editions:
    - shamela: 18144
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      volumes: 24
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 21618
      editor: أيمن بن عارف الدمشقي
      publisher: دار المعرفة
      place: بيروت
      year: 1419/1998
      volumes: 5
  ids:
    openiti: 0316AbuCawana.Mustakhraj
  sources:
    - work: kashf
      at: 2/1679
      for:
        - author
    - work: hadiyya
      at: 2/544
      for:
        - author
    - work: kahhala
      at: 13/242
      for:
        - author
  review:
    status: model-labelled
