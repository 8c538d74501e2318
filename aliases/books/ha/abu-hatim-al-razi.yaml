- id: al-zuhd-abu-hatim
  name:
    ar: الزهد
    en: al-Zuhd
  genres:
    - piety
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 3525
      editor: منذر سليم محمود الدومي
      publisher: دار أطلس
  ids:
    openiti: 0277AbuHatimRazi.Zuhd
  review:
    status: model-labelled
