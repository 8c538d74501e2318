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
  relations:
    continuation-of:
      - al-qawl-al-musaddad
  ids:
    openiti: 1280QadiMulkHindi.DhaylQawlMusaddad
  review:
    status: model-labelled
