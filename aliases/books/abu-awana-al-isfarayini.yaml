- id: mustakhraj-abi-awana
  name:
    ar: مستخرج أبي عوانة
    en: Mustakhraj Abi Awana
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
      publisher: المعرفة
  review:
    status: model-labelled
