- id: al-zuhd-asad-ibn-musa
  name:
    ar: الزهد
    en: al-Zuhd
  genres:
    - piety
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 263
      editor: أبو إسحاق الحويني الأثري
  ids:
    openiti: 0212IbnMusaQurashi.Zuhd
  review:
    status: model-labelled
