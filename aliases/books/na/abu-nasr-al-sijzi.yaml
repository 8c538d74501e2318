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
      editor: محمد با كريم با عبد الله
      publisher: عمادة البحث العلمي بالجامعة الإسلامية
  ids:
    openiti: 0444IbnSacidSijzi.RisalaFiRadd
  review:
    status: model-labelled
