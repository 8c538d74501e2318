- id: dhayl-al-qawl-al-musaddad
  name:
    ar: ذيل القول المسدد
    en: Dhayl al-Qawl al-Musaddad
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 8637
      publisher: مكتبة ابن تيمية
      place: القاهرة
      year: 1401
  relations:
    continuation-of:
      - al-qawl-al-musaddad
  ids:
    openiti: 1280QadiMulkHindi.DhaylQawlMusaddad
  sources:
    - work: openiti
      at: 1280QadiMulkHindi.DhaylQawlMusaddad
      for:
        - author
    - work: shamela
      at: "8637"
      for:
        - name
        - author
  review:
    status: model-labelled
