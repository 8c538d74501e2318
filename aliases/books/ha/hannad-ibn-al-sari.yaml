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
  ids:
    openiti: 0243HannadIbnSari.Zuhd
  review:
    status: model-labelled
