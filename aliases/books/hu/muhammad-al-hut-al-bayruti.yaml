- id: asna-al-matalib-fi-ahadith-mukhtalifat-al-maratib
  name:
    ar: أسنى المطالب في أحاديث مختلفة المراتب
    en: Asna al-Matalib fi Ahadith Mukhtalifat al-Maratib
  genres:
    - takhrij
  prominence: 2
  editions:
    - shamela: 6076
      editor: مصطفى عبد القادر عطا
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1418/1997
  ids:
    openiti: 1277IbnDarwishHut.AsnaMatalib
  sources:
    - work: idah
      at: 1/81
      for:
        - name
        - author
    - work: hadiyya
      at: 2/377
      for:
        - name
        - author
    - work: kahhala
      at: 9/299
      for:
        - name
        - author
  review:
    status: model-labelled
