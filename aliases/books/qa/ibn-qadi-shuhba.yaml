- id: tabaqat-al-shafiiyya-ibn-qadi-shuhba
  name:
    ar: طبقات الشافعية
    en: Tabaqat al-Shafi'iyya
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 6736
      editor: الحافظ عبد العليم خان
      publisher: عالم الكتب
      place: بيروت
      year: 1407
      volumes: 4
  ids:
    openiti: 0851IbnQadiShuhba.TabaqatShaficiyya
  sources:
    - work: hadiyya
      at: 1/128
      for:
        - name
        - author
  review:
    status: model-labelled
