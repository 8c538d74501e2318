- id: risalat-al-sijzi
  name:
    ar: رسالة السجزي إلى أهل زبيد
    en: Risalat al-Sijzi ila Ahl Zabid
  genres:
    - creed
  prominence: 2
  aliases:
    popular-name:
      - الرد على من أنكر الحرف والصوت
  editions:
    - shamela: 11213
  review:
    status: model-labelled
