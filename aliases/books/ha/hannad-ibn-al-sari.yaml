- id: al-zuhd-hannad
  name:
    ar: الزهد
    en: al-Zuhd
  genres:
    - piety
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 13027
      editor: عبد الرحمن عبد الجبار الفريوائي
      publisher: دار الخلفاء للكتاب الإسلامي
      place: الكويت
      year: 1406
      volumes: 2
  ids:
    openiti: 0243HannadIbnSari.Zuhd
  sources:
    - work: hadiyya
      at: 2/511
      for:
        - name
        - author
    - work: zirikli
      at: هناد بن السري
      for:
        - name
        - author
  review:
    status: model-labelled
