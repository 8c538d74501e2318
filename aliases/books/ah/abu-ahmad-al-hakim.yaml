- id: al-asami-wa-al-kuna-al-hakim
  name:
    ar: الأسامي والكنى
    en: al-Asami wa al-Kuna
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 625
      editor: الأزهري
  ids:
    openiti: 0378HakimKabir.AsamiWaKuna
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
  ids:
    openiti: 0378HakimKabir.ShicarAshabHadith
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
  ids:
    openiti: 0378HakimKabir.CawaliMalik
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
  ids:
    openiti: 0378HakimKabir.Fawaid
  review:
    status: model-labelled
