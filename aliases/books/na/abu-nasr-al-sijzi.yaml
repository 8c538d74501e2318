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
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1423/2002
  ids:
    openiti: 0444IbnSacidSijzi.RisalaFiRadd
  sources:
    - work: shamela
      at: "11213"
      for:
        - name
        - author
  review:
    status: model-labelled
