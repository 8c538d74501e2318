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
      place: الرياض
      year: 1409
  ids:
    openiti: 0470IbnMandaCabdRahman.RaddCalaManYaqul
  sources:
    - work: openiti
      at: 0470IbnMandaCabdRahman.RaddCalaManYaqul
      for:
        - author
    - work: shamela
      at: "26452"
      for:
        - name
        - author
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
      publisher: وزارة العدل والشؤون الإسلامية
      volumes: 3
  ids:
    openiti: 0470IbnMandaCabdRahman.Mustakhraj
  sources:
    - work: kashf
      at: 2/1671
      for:
        - author
  review:
    status: model-labelled

- id: al-radd-ala-al-jahmiyya-li-abi-al-qasim-ibn-manda
  name:
    ar: الرد على الجهمية لأبي القاسم ابن منده
    en: al-Radd ala al-Jahmiyya li-Abi al-Qasim Ibn Manda
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/517
      for:
        - name
        - author
    - work: kahhala
      at: 5/171
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahrim-akl-al-tin
  name:
    ar: تحريم أكل الطين
    en: Tahrim Akl al-Tin
    translit: Taḥrīm akl al-ṭīn
  genres:
    - hadith-collections
  prominence: 1
  ids:
    openiti: 0470IbnMandaCabdRahman.TahrimAklTin
  sources:
    - work: openiti
      at: 0470IbnMandaCabdRahman.TahrimAklTin
      for:
        - name
        - author
  review:
    status: model-labelled
