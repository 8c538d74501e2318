- id: al-bariqa-al-haydariyya
  name:
    ar: البارقة الحيدرية في نقض ما أبرمته الكشفية
    en: al-Bariqa al-Haydariyya fi Naqd ma Abramathu al-Kashfiyya
    translit: al-Bāriqah al-Ḥaydarīyah fī naqḍ mā abramathu al-Kashfīyah
  genres:
    - sects
  prominence: 1
  sources:
    - work: fihrist
      at: work_1609
      for:
        - name
        - author
  review:
    status: model-labelled
