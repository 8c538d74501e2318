- id: al-rawda-al-zahiyya
  name:
    ar: الروضة الزهية في ذكر ولاة مصر والقاهرة المعزية
    en: al-Rawda al-Zahiyya fi Dhikr Wulat Misr wa-l-Qahira al-Mu'izziyya
    translit: al-Rawḍah al-zahīyah fī dhikr wulāt Miṣr wa-al-Qāhirah al-Muʻizzīyah
  genres:
    - history
  prominence: 2
  sources:
    - work: kahhala
      at: 11/293
      for:
        - name
        - author
    - work: fihrist
      at: work_4353
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nuzhat-al-absar-wa-juhaynat-al-akhbar
  name:
    ar: نزهة الأبصار وجهينة الأخبار
    en: Nuzhat al-Absar wa-Juhaynat al-Akhbar
  genres:
    - history
  prominence: 1
  sources:
    - work: fihrist
      at: work_2733
      for:
        - name
        - author
    - work: idah
      at: 2/634
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qatf-al-azhar-min-al-khitat-wa-l-athar
  name:
    ar: قطف الأزهار من الخطط والآثار
    en: Qatf al-Azhar min al-Khitat wa-l-Athar
  genres:
    - history
  prominence: 1
  sources:
    - work: fihrist
      at: work_10801
      for:
        - name
        - author
  review:
    status: model-labelled
