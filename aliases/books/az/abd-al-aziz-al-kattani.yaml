- id: dhayl-tarikh-mawlid-al-ulama-wa-wafayatihim
  name:
    ar: ذيل تاريخ مولد العلماء ووفياتهم
    en: Dhayl Tarikh Mawlid al-Ulama wa-Wafayatihim
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 5790
      editor: عبد الله أحمد سليمان الحمد
      publisher: دار العاصمة
      place: الرياض
      year: 1409
  relations:
    continuation-of:
      - tarikh-mawlid-al-ulama-wa-wafayatihim
  ids:
    openiti: 0466CabdCazizKattani.DhaylTarikhMawlidCulama
  sources:
    - work: openiti
      at: 0466CabdCazizKattani.DhaylTarikhMawlidCulama
      for:
        - author
    - work: shamela
      at: "5790"
      for:
        - name
        - author
  review:
    status: model-labelled
