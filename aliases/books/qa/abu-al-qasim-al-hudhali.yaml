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
  ids:
    openiti: 0465IbnCaliMaghribi.KamilFiQiraat
  review:
    status: model-labelled
