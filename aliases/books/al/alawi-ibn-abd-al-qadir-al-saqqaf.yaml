- id: al-tawassut-wa-al-iqtisad
  name:
    ar: التوسط والاقتصاد
    en: al-Tawassut wa-l-Iqtisad
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 22891
      publisher: دار ابن القيم
      place: الدمام
      year: 1420/1999
  review:
    status: model-labelled

- id: al-muntakhab-min-kutub-shaykh-al-islam
  name:
    ar: المنتخب من كتب شيخ الإسلام
    en: al-Muntakhab min Kutub Shaykh al-Islam
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 22890
  review:
    status: model-labelled

- id: sifat-allah-al-warida-fi-al-kitab-wa-al-sunna
  name:
    ar: صفات الله الواردة في الكتاب والسنة
    en: Sifat Allah al-Warida fi al-Kitab wa-l-Sunna
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 22889
  review:
    status: model-labelled

- id: qiraa-fi-burdat-al-busiri
  name:
    ar: قراءة في بردة البوصيري وشعره
    en: Qira'a fi Burdat al-Busiri
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 9586
      year: 1428
  relations:
    study-of:
      - qasidat-al-burda
  review:
    status: model-labelled

- id: mukhtasar-kitab-al-itisam
  name:
    ar: مختصر كتاب الاعتصام
    en: Mukhtasar Kitab al-I'tisam
  role: abridger
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 22888
      publisher: دار الهجرة
      year: 1418/1997
  relations:
    abridgement-of:
      - al-itisam
  review:
    status: model-labelled

- id: takhrij-ahadith-wa-athar-kitab-fi-zilal-al-quran
  name:
    ar: تخريج أحاديث وآثار كتاب في ظلال القرآن
    en: Takhrij Ahadith wa-Athar Kitab Fi Zilal al-Qur'an
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 2615
      publisher: دار الهجرة
      year: 1416/1995
  relations:
    study-of:
      - fi-zilal-al-quran
  review:
    status: model-labelled
