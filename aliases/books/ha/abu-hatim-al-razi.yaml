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
      place: الرياض
      year: 1421/2000
  ids:
    openiti: 0277AbuHatimRazi.Zuhd
  sources:
    - work: shamela
      at: "3525"
      for:
        - name
        - author
  review:
    status: model-labelled
