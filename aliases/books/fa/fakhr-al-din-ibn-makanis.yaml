- id: umdat-al-hurafa-wa-qudwat-al-zurafa
  name:
    ar: عمدة الحرفاء وقدوة الظرفاء
    en: Umdat al-Hurafa wa-Qudwat al-Zurafa
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kahhala
      at: 5/143
      for:
        - name
        - author
  review:
    status: model-labelled
