- id: al-balagha-al-safiya
  name:
    ar: البلاغة الصافية في المعاني والبيان والبديع
    en: al-Balagha al-Safiya
  genres:
    - rhetoric
  prominence: 1
  editions:
    - shamela: 151012
      publisher: المكتبة الأزهرية للتراث
      year: 2006 CE
  review:
    status: model-labelled

- id: al-nazm-al-balaghi
  name:
    ar: النظم البلاغي بين النظرية والتطبيق
    en: al-Nazm al-Balaghi
  genres:
    - rhetoric
  prominence: 1
  editions:
    - shamela: 151013
      year: 1403/1983
  review:
    status: model-labelled

- id: khasais-al-nazm-fi-khasais-al-arabiyya
  name:
    ar: خصائص النظم في خصائص العربية لابن جني
    en: Khasa'is al-Nazm fi Khasa'is al-Arabiyya
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 151015
  relations:
    study-of:
      - al-khasais-ibn-jinni
  review:
    status: model-labelled

- id: dalail-al-ijaz-bayna-abi-said-al-sirafi-wa-al-jurjani
  name:
    ar: دلائل الإعجاز بين أبي سعيد السيرافي والجرجاني
    en: Dala'il al-I'jaz bayna Abi Sa'id al-Sirafi wa-l-Jurjani
  genres:
    - rhetoric
  prominence: 1
  editions:
    - shamela: 151016
      year: 1411/1991
  review:
    status: model-labelled

- id: min-qadaya-al-balagha-wa-al-naqd
  name:
    ar: من قضايا البلاغة والنقد عند عبد القاهر الجرجاني
    en: Min Qadaya al-Balagha wa-l-Naqd
  genres:
    - rhetoric
  prominence: 1
  editions:
    - shamela: 151018
      year: 1402/1981
  review:
    status: model-labelled
