- id: al-sira-al-nabawiyya-wa-al-dawa-fi-al-ahd-al-madani
  name:
    ar: السيرة النبوية والدعوة في العهد المدني
    en: al-Sira al-Nabawiyya wa-l-Da'wa fi al-Ahd al-Madani
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 921
      publisher: مؤسسة الرسالة
      year: 1424/2004
  review:
    status: model-labelled

- id: al-sira-al-nabawiyya-wa-al-dawa-fi-al-ahd-al-makki
  name:
    ar: السيرة النبوية والدعوة في العهد المكي
    en: al-Sira al-Nabawiyya wa-l-Da'wa fi al-Ahd al-Makki
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 10552
      publisher: مؤسسة الرسالة
      year: 1424/2003
  review:
    status: model-labelled

- id: dawat-al-rusul
  name:
    ar: دعوة الرسل
    en: Da'wat al-Rusul
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 10752
      publisher: مؤسسة الرسالة
      year: 1423/2002
  review:
    status: model-labelled
