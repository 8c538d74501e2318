- id: dawat-al-imam-muhammad-ibn-abd-al-wahhab-salafiyya-la-wahhabiyya
  name:
    ar: دعوة الإمام محمد بن عبد الوهاب سلفية لا وهابية
    en: Da'wat al-Imam Muhammad ibn Abd al-Wahhab Salafiyya la Wahhabiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 11189
      year: 1420/1999
  review:
    status: model-labelled
