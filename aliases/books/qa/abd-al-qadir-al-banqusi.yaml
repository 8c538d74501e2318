- id: silk-al-nudar-ala-al-durr-al-mukhtar
  name:
    ar: سلك النضار على الدر المختار
    en: Silk al-Nudar ala al-Durr al-Mukhtar
  genres:
    - hanafi-fiqh
  prominence: 1
  relations:
    commentary-on:
      - al-durr-al-mukhtar
  sources:
    - work: kahhala
      at: 5/289
      for:
        - author
    - work: hadiyya
      at: 1/604
      for:
        - author
      says:
        name: سلك النظار في شرح دار المختار إلى كتاب الصوم
  review:
    status: model-labelled
