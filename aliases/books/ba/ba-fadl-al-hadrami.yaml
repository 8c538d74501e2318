- id: al-muqaddima-al-hadramiyya
  name:
    ar: المقدمة الحضرمية
    en: al-Muqaddima al-Hadramiyya
    translit: al-Muqaddimah al-Ḥaḍramīyah
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    popular-name:
      - مسائل التعليم
      - مختصر بافضل
  editions:
    - shamela: 6125
      editor: ماجد الحموي
      publisher: الدار المتحدة
  ids:
    openiti: 0918BafadlHadrami.MuqaddimaHadramiyya
  review:
    status: model-labelled
