- id: dhayl-dhayl-tarikh-mawlid-al-ulama
  name:
    ar: ذيل ذيل تاريخ مولد العلماء ووفياتهم
    en: Dhayl Dhayl Tarikh Mawlid al-Ulama
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 5789
      editor: عبد الله بن أحمد بن سلمان الحمد
      publisher: دار العاصمة
      place: الرياض
      year: 1409
  relations:
    continuation-of:
      - dhayl-tarikh-mawlid-al-ulama-wa-wafayatihim
  ids:
    openiti: 0524IbnAkfani.DhaylDhaylTarikhMawlidCulama
  sources:
    - work: openiti
      at: 0524IbnAkfani.DhaylDhaylTarikhMawlidCulama
      for:
        - author
    - work: shamela
      at: "5789"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: min-hadith-abi-muhammad-ibn-al-akfani
  name:
    ar: من حديث أبي محمد ابن الأكفاني
    en: Min Hadith Abi Muhammad Ibn al-Akfani
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 21673
  ids:
    openiti: 0524IbnAkfani.Hadith
  sources:
    - work: shamela
      at: "21673"
      for:
        - name
        - author
  review:
    status: model-labelled
