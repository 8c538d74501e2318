- id: al-kamil-fi-al-qiraat
  name:
    ar: الكامل في القراءات العشر والأربعين الزائدة عليها
    en: al-Kamil fi al-Qira'at
  genres:
    - recitation
  prominence: 2
  aliases:
    short-title:
      - الكامل في القراءات
  editions:
    - shamela: 36957
      editor: جمال بن السيد بن رفاعي الشايب
      publisher: مؤسسة سما
      year: 1428/2007
  ids:
    openiti: 0465IbnCaliMaghribi.KamilFiQiraat
  sources:
    - work: kashf
      at: 2/1381
      for:
        - author
    - work: hadiyya
      at: 2/551
      for:
        - author
    - work: kahhala
      at: 13/318
      for:
        - author
  review:
    status: model-labelled
