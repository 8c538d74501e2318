- id: tawjih-ahadith-al-muwatta
  name:
    ar: توجيه أحاديث الموطأ
    en: Tawjih Ahadith al-Muwatta
    translit: Tawjīh aḥādīth al-Muwaṭṭaʼ
  genres:
    - hadith-commentary
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/517
      for:
        - name
        - author
    - work: idah
      at: 1/336
      for:
        - name
        - author
    - work: kahhala
      at: 13/201
      for:
        - name
        - author
  review:
    status: model-labelled
