- id: al-asami-wa-al-kuna-al-hakim
  name:
    ar: الأسامي والكنى
    en: al-Asami wa-l-Kuna
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 625
      editor: أبو عمر محمد بن علي الأزهري
      publisher: دار الفاروق
      place: القاهرة
      year: 1436/2015
      volumes: 5
  ids:
    openiti: 0378HakimKabir.AsamiWaKuna
  sources:
    - work: kashf
      at: 2/1391
      for:
        - author
    - work: kahhala
      at: 11/180
      for:
        - author
  review:
    status: model-labelled

- id: shiar-ashab-al-hadith
  name:
    ar: شعار أصحاب الحديث
    en: Shi'ar Ashab al-Hadith
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 13126
      editor: صبحي السامرائي
      publisher: دار الخلفاء
      place: الكويت
  ids:
    openiti: 0378HakimKabir.ShicarAshabHadith
  sources:
    - work: openiti
      at: 0378HakimKabir.ShicarAshabHadith
      for:
        - author
    - work: shamela
      at: "13126"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: awali-malik-riwayat-abi-ahmad-al-hakim
  name:
    ar: عوالي مالك رواية أبي أحمد الحاكم
    en: Awali Malik Riwayat Abi Ahmad al-Hakim
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26365
      editor: محمد الحاج الناصر
      publisher: دار الغرب الإسلامي
      year: 1998 CE
  ids:
    openiti: 0378HakimKabir.CawaliMalik
  sources:
    - work: openiti
      at: 0378HakimKabir.CawaliMalik
      for:
        - author
    - work: shamela
      at: "26365"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fawaid-abi-ahmad-al-hakim
  name:
    ar: فوائد أبي أحمد الحاكم
    en: Fawa'id Abi Ahmad al-Hakim
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26730
      editor: أحمد بن فارس السلوم
      publisher: دار ابن حزم
      year: 1425/2004
  ids:
    openiti: 0378HakimKabir.Fawaid
  sources:
    - work: shamela
      at: "26730"
      for:
        - author
  review:
    status: model-labelled
