- id: al-bida-wa-al-nahy-anha
  name:
    ar: البدع والنهي عنها
    en: al-Bida wa al-Nahy anha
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
  ids:
    openiti: 0286IbnWaddahQurtubi.Bidac
  review:
    status: model-labelled
