- id: khabar-shir-wa-wifadat-al-nabigha-al-jadi
  name:
    ar: خبر شعر ووفادة النابغة الجعدي
    en: Khabar Shi'r wa-Wifadat al-Nabigha al-Ja'di
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 30750
  ids:
    openiti: 0613AbuYumnKindi.KhabarShicr
  sources:
    - work: openiti
      at: 0613AbuYumnKindi.KhabarShicr
      for:
        - author
    - work: shamela
      at: "30750"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: awali-malik-riwayat-abi-al-yumn-al-kindi
  name:
    ar: عوالي مالك رواية أبي اليمن الكندي
    en: Awali Malik Riwayat Abi al-Yumn al-Kindi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26366
      editor: محمد الحاج الناصر
      publisher: دار الغرب الإسلامي
      year: 1998 CE
  ids:
    openiti: 0613AbuYumnKindi.CawaliMalik
  sources:
    - work: openiti
      at: 0613AbuYumnKindi.CawaliMalik
      for:
        - author
    - work: shamela
      at: "26366"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: natf-al-lihya
  name:
    ar: نتف اللحية من ابن دحية
    en: Natf al-Lihya min Ibn Dihya
    translit: Natf al-liḥyah min Ibn Diḥyah
  genres:
    - philology
  prominence: 2
  sources:
    - work: kashf
      at: 2/1925
      for:
        - name
        - author
    - work: hadiyya
      at: 1/377
      for:
        - name
        - author
    - work: kahhala
      at: 4/189
      for:
        - name
        - author
    - work: tdv
      at: ebul-yumn-el-kindi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-khutab-ibn-nubata-li-abi-al-yumn-al-kindi
  name:
    ar: شرح خطب ابن نباتة لأبي اليمن الكندي
    en: Sharh Khutab Ibn Nubata li-Abi al-Yumn al-Kindi
  genres:
    - literature
  prominence: 2
  relations:
    commentary-on:
      - al-khutab-li-ibn-nubata-al-khatib
  sources:
    - work: hadiyya
      at: 1/377
      for:
        - name
        - author
    - work: kahhala
      at: 4/189
      for:
        - name
        - author
    - work: tdv
      at: ebul-yumn-el-kindi
      for:
        - name
        - author
  review:
    status: model-labelled
