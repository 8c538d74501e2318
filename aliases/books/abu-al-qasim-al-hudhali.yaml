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
  review:
    status: model-labelled
