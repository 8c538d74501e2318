- id: al-muyassar-fi-sharh-masabih-al-sunna
  name:
    ar: الميسر في شرح مصابيح السنة
    en: al-Muyassar fi Sharh Masabih al-Sunna
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 18569
      editor: عبد الحميد هنداوي
      publisher: مكتبة نزار مصطفى الباز
      year: 1429/2008
      volumes: 4
  relations:
    commentary-on:
      - masabih-al-sunna
  ids:
    openiti: 0661Turibishti.Muyassar
  sources:
    - work: hadiyya
      at: 1/821
      for:
        - name
        - author
  review:
    status: model-labelled
