- id: tarikh-al-jazair-fi-al-qadim-wa-al-hadith
  name:
    ar: تاريخ الجزائر في القديم والحديث
    en: Tarikh al-Jaza'ir fi al-Qadim wa-l-Hadith
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 123660
      publisher: المؤسسة الوطنية للكتاب
      place: الجزائر
      year: 1406/1986
      volumes: 2
  review:
    status: model-labelled

- id: risalat-al-shirk-wa-mazahirihi
  name:
    ar: رسالة الشرك ومظاهره
    en: Risalat al-Shirk wa-Mazahirihi
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 37348
      editor: أبو عبد الرحمن محمود
      publisher: دار الراية
      year: 1422/2001
  review:
    status: model-labelled
