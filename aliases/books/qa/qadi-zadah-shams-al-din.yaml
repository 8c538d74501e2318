- id: nataij-al-afkar-qadi-zadah
  name:
    ar: نتائج الأفكار في كشف الرموز والأسرار
    en: Nata'ij al-Afkar fi Kashf al-Rumuz wa al-Asrar
  genres:
    - hanafi-fiqh
  prominence: 2
  aliases:
    popular-name:
      - تكملة فتح القدير
  editions:
    - shamela: 1496
  relations:
    continuation-of:
      - fath-al-qadir-ibn-al-humam
  review:
    status: model-labelled
