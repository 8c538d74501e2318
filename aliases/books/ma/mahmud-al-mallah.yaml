- id: al-taliq-ala-al-rahiq-al-makhtum
  name:
    ar: التعليق على الرحيق المختوم
    en: al-Ta'liq ala al-Rahiq al-Makhtum
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 14572
      publisher: دار التدمرية
      year: 1438/2017
  relations:
    gloss-on:
      - al-rahiq-al-makhtum
  review:
    status: model-labelled

- id: al-ahadith-al-daifa-wa-al-mawdua-allati-hakama-alayha-al-hafiz-ibn-kathir
  name:
    ar: الأحاديث الضعيفة والموضوعة التي حكم عليها الحافظ ابن كثير في تفسيره
    en: al-Ahadith al-Da'ifa wa-l-Mawdu'a allati Hakama alayha al-Hafiz Ibn Kathir
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 14571
      publisher: مكتبة العلوم والحكم
      place: المدينة المنورة
      year: 1431/2010
  relations:
    study-of:
      - tafsir-ibn-kathir
  review:
    status: model-labelled

- id: fath-al-rahman-fi-bayan-hajr-al-quran
  name:
    ar: فتح الرحمن في بيان هجر القرآن
    en: Fath al-Rahman fi Bayan Hajr al-Qur'an
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 17066
      publisher: دار ابن خزيمة
      place: الرياض
      year: 1431/2010
  review:
    status: model-labelled
