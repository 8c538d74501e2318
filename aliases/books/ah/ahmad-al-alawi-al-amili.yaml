- id: al-lawami-al-rabbaniyya
  name:
    ar: اللوامع الربانية في رد الشبه النصرانية
    en: al-Lawami al-Rabbaniyya fi Radd al-Shubah al-Nasraniyya
    translit: al-Lawāmiʻ al-rabbānīyah fī radd al-shubah al-Naṣrānīyah
  language: fa
  genres:
    - sects
  prominence: 2
  sources:
    - work: fihrist
      at: work_1981
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
