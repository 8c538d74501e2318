- id: hashiyat-al-siyalkuti-ala-al-mutawwal
  name:
    ar: حاشية السيالكوتي على المطول
    en: Hashiyat al-Siyalkuti ala al-Mutawwal
  genres:
    - rhetoric
  prominence: 2
  relations:
    gloss-on:
      - al-mutawwal
  sources:
    - work: hadiyya
      at: 1/504
      for:
        - author
  review:
    status: model-labelled

- id: al-durra-al-thamina-fi-ithbat-al-wajib
  name:
    ar: الدرة الثمينة في إثبات الواجب
    en: al-Durra al-Thamina fi Ithbat al-Wajib
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/504
      for:
        - name
        - author
    - work: idah
      at: 1/457
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hashiya-ala-tafsir-al-baydawi-abd-al-hakim-al-siyalkuti
  name:
    ar: حاشية على تفسير البيضاوي لعبد الحكيم السيالكوتي
    en: Hashiya ala Tafsir al-Baydawi li-Abd al-Hakim al-Siyalkuti
  genres:
    - tafsir
  prominence: 2
  relations:
    gloss-on:
      - tafsir-al-baydawi
  sources:
    - work: kahhala
      at: 5/95
      for:
        - name
        - author
  review:
    status: model-labelled
