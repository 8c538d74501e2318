- id: diwan-al-mutanabbi
  name:
    ar: ديوان المتنبي
    en: Diwan al-Mutanabbi
    translit: Dīwān al-Mutanabbī
  genres:
    - poetry
  prominence: 5
  aliases:
    popular-name:
      - ديوان أبي الطيب المتنبي
  editions:
    - editor: عبد الوهاب عزام
      publisher: لجنة التأليف والترجمة والنشر
      place: القاهرة
      year: 1944 CE
      volumes: 1
  ids:
    openiti: 0354Mutanabbi.Diwan
  note: Shamela has no separate copy, but has commentaries on it, such as al-Lami al-Azizi.
  sources:
    - work: kashf
      at: 1/809
      for:
        - name
        - author
    - work: fihrist
      at: work_20785
      for:
        - name
        - author
  review:
    status: model-labelled
