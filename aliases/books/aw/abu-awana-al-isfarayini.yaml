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
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 21618
      editor: أيمن بن عارف الدمشقي
      publisher: المعرفة
  ids:
    openiti: 0316AbuCawana.Mustakhraj
  review:
    status: model-labelled
