- id: al-bida-wa-al-nahy-anha
  name:
    ar: البدع والنهي عنها
    en: al-Bida wa-l-Nahy anha
  genres:
    - creed
  prominence: 2
  primary_hadith: true
  aliases:
    popular-name:
      - ما جاء في البدع
  editions:
    - shamela: 8208
      editor: عمرو عبد المنعم سليم
      publisher: مكتبة ابن تيمية
      place: القاهرة
      year: 1416
  ids:
    openiti: 0286IbnWaddahQurtubi.Bidac
  sources:
    - work: kahhala
      at: 12/94
      for:
        - name
        - author
  review:
    status: model-labelled
