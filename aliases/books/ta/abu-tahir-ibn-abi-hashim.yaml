- id: akhbar-al-nahwiyyin
  name:
    ar: أخبار النحويين
    en: Akhbar al-Nahwiyyin
  genres:
    - grammar
    - biography
  prominence: 1
  aliases:
    popular-name:
      - أخبار في النحو
  editions:
    - shamela: 295
      editor: مجدي فتحي السيد
      publisher: دار الصحابة للتراث
    - shamela: 857
      editor: الدالي
      canonical: true
      reason: The largest of the rows.
  ids:
    openiti: 0349IbnCumarMuqri.AkhbarNahwiyyin
  review:
    status: model-labelled
