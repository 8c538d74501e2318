- id: al-taliq-ala-al-muwatta
  name:
    ar: التعليق على الموطأ في تفسير لغاته وغوامض إعرابه ومعانيه
    en: al-Ta'liq ala al-Muwatta
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 18194
      publisher: مكتبة العبيكان
      place: الرياض
      year: 1421/2001
      volumes: 2
  relations:
    commentary-on:
      - al-muwatta
  ids:
    openiti: 0489Waqqashi.TacliqCalaMuwatta
  sources:
    - work: openiti
      at: 0489Waqqashi.TacliqCalaMuwatta
      for:
        - author
    - work: shamela
      at: "18194"
      for:
        - name
        - author
  review:
    status: model-labelled
