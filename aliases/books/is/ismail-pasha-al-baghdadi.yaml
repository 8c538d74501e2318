- id: hadiyyat-al-arifin
  name:
    ar: هدية العارفين أسماء المؤلفين وآثار المصنفين
    en: Hadiyyat al-Arifin
    translit: Hadīyat al-ʻārifīn asmāʼ al-muʼallifīn wa-āthār al-muṣannifīn
  genres:
    - bibliography
    - biography
  prominence: 3
  aliases:
    short-title:
      - هدية العارفين
  editions:
    - shamela: 3003
  ids:
    openiti: 1339IsmacilBashaBaghdadi.HadiyyatCarifin
  sources:
    - work: kahhala
      at: 2/289
      for:
        - author
  review:
    status: model-labelled

- id: idah-al-maknun
  name:
    ar: إيضاح المكنون في الذيل على كشف الظنون
    en: Idah al-Maknun
    translit: Īḍāḥ al-maknūn fī al-dhayl ʻalá Kashf al-ẓunūn
  genres:
    - bibliography
  prominence: 3
  aliases:
    short-title:
      - إيضاح المكنون
  editions:
    - shamela: 851
      publisher: دار إحياء التراث العربي
      place: بيروت
  relations:
    continuation-of:
      - kashf-al-zunun
  ids:
    openiti: 1339IsmacilBashaBaghdadi.IdahMaknun
  sources:
    - work: kahhala
      at: 2/289
      for:
        - name
        - author
  review:
    status: model-labelled
