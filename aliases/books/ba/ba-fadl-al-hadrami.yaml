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
      place: دمشق
      year: 1413
  ids:
    openiti: 0918BafadlHadrami.MuqaddimaHadramiyya
  sources:
    - work: kahhala
      at: 6/68
      for:
        - name
        - author
    - work: fihrist
      at: work_10262
      for:
        - name
        - author
  review:
    status: model-labelled
