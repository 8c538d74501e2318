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
  ids:
    openiti: 0851IbnQadiShuhba.TabaqatShaficiyya
  review:
    status: model-labelled
