- id: tahdhib-al-mudawwana
  name:
    ar: التهذيب في اختصار المدونة
    en: al-Tahdhib fi Ikhtisar al-Mudawwana
    translit: al-Tahdhīb fī ikhtiṣār al-Mudawwanah
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    popular-name:
      - تهذيب المدونة
  editions:
    - shamela: 8487
      publisher: دار البحوث للدراسات الإسلامية وإحياء التراث
  relations:
    abridgement-of:
      - al-mudawwana
  ids:
    openiti: 0438AbuSacidBaradhici.TahdhibMudawwana
  review:
    status: model-labelled
