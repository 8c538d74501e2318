- id: fadail-sunan-al-tirmidhi
  name:
    ar: فضائل سنن الترمذي
    en: Fada'il Sunan al-Tirmidhi
  genres:
    - hadith-sciences
  prominence: 1
  aliases:
    popular-name:
      - فضائل الكتاب الجامع
  editions:
    - shamela: 6028
      editor: السيد صبحي السامرائي
      publisher: عالم الكتب
      year: 1409/1989
  relations:
    study-of:
      - sunan-al-tirmidhi
  ids:
    openiti: 0692TaqiDinIscirdi.FadailKitabJamic
  sources:
    - work: shamela
      at: "6028"
      for:
        - author
  review:
    status: model-labelled

- id: al-sirr-al-masun-fima-yuqal-inda-fath-al-husun
  name:
    ar: السر المصون فيما يقال عند فتح الحصون
    en: al-Sirr al-Masun fima Yuqal inda Fath al-Husun
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 6/235
      for:
        - name
        - author
    - work: hadiyya
      at: 1/645
      for:
        - name
        - author
    - work: idah
      at: 2/11
      for:
        - name
        - author
  review:
    status: model-labelled
