- id: riyad-al-sadat
  name:
    ar: رياض السادات في إثبات الكرامات للأولياء حال الحياة وبعد الممات
    en: Riyad al-Sadat fi Ithbat al-Karamat li-l-Awliya Hal al-Hayat wa-Ba'd al-Mamat
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 5/97
      for:
        - author
    - work: hadiyya
      at: 1/504
      for:
        - name
        - author
    - work: idah
      at: 1/601
      for:
        - name
        - author
  review:
    status: model-labelled
