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
  ids:
    openiti: 1277IbnDarwishHut.AsnaMatalib
  review:
    status: model-labelled
