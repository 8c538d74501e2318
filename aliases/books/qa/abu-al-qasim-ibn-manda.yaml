- id: al-radd-ala-man-yaqulu
  name:
    ar: الرد على من يقول الم حرف
    en: al-Radd ala Man Yaqulu
  genres:
    - creed
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 26452
      editor: عبد الله بن يوسف الجديع
      publisher: دار العاصمة
  ids:
    openiti: 0470IbnMandaCabdRahman.RaddCalaManYaqul
  review:
    status: model-labelled

- id: al-mustakhraj-min-kutub-al-nas
  name:
    ar: المستخرج من كتب الناس للتذكرة والمستطرف من أحوال الرجال للمعرفة
    en: al-Mustakhraj min Kutub al-Nas
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 122397
  ids:
    openiti: 0470IbnMandaCabdRahman.Mustakhraj
  review:
    status: model-labelled
