- id: al-ibadiyya-wa-hal-hum-khawarij
  name:
    ar: الإباضية وهل هم خوارج
    en: al-Ibadiyya wa-hal Hum Khawarij
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 12576
      year: 1412
  review:
    status: model-labelled

- id: al-tawhid-li-al-nashia-wa-al-mubtadiin
  name:
    ar: التوحيد للناشئة والمبتدئين
    en: al-Tawhid li-l-Nashi'a wa-l-Mubtadi'in
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 30800
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1422
      volumes: 1
  review:
    status: model-labelled

- id: daawa-al-munawiin-li-dawat-al-shaykh-muhammad-ibn-abd-al-wahhab
  name:
    ar: دعاوى المناوئين لدعوة الشيخ محمد بن عبد الوهاب
    en: Da'awa al-Munawi'in li-Da'wat al-Shaykh Muhammad ibn Abd al-Wahhab
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 11186
      publisher: دار الوطن
      place: الرياض
      year: 1412
  review:
    status: model-labelled

- id: maalim-fi-al-suluk-wa-tazkiyat-al-nufus
  name:
    ar: معالم في السلوك وتزكية النفوس
    en: Ma'alim fi al-Suluk wa-Tazkiyat al-Nufus
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 12073
      publisher: دار الوطن
      year: 1414
  review:
    status: model-labelled

- id: munazarat-ibn-taymiyya-li-ahl-al-milal-wa-al-nihal
  name:
    ar: مناظرات ابن تيمية لأهل الملل والنحل
    en: Munazarat Ibn Taymiyya li-Ahl al-Milal wa-l-Nihal
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 12837
      editor: عبد العزيز بن محمد بن علي آل عبد اللطيف
      publisher: مطابع أضواء المنتدى
      year: 1426/2005
  review:
    status: model-labelled
