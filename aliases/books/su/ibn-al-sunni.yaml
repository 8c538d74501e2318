- id: amal-al-yawm-wa-al-layla-ibn-al-sunni
  name:
    ar: عمل اليوم والليلة
    en: Amal al-Yawm wa-l-Layla
    translit: ʻAmal al-yawm wa-al-laylah
  genres:
    - hadith-collections
    - piety
  prominence: 3
  primary_hadith: true
  aliases:
    english-gloss:
      - The Deeds of the Day and Night
  editions:
    - shamela: 13132
      editor: كوثر البرني
      publisher: دار القبلة للثقافة الإسلامية
      place: جدة
  ids:
    openiti: 0364IbnSunniDinawari.CamalYawmWaLayl
  sources:
    - work: kahhala
      at: 2/80
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qanaa-ibn-al-sunni
  name:
    ar: القناعة
    en: al-Qana'a
  genres:
    - piety
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13054
      editor: عبد الله بن يوسف الجديع
      publisher: مكتبة الرشد
      place: الرياض
      year: 1409
  sources:
    - work: hadiyya
      at: 1/66
      for:
        - name
        - author
    - work: kahhala
      at: 2/80
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ijaz-fi-al-hadith
  name:
    ar: الإيجاز في الحديث
    en: al-Ijaz fi al-Hadith
    translit: al-Ījāz fī al-ḥadīth
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: kashf
      at: 1/205
      for:
        - name
        - author
    - work: hadiyya
      at: 1/66
      for:
        - name
        - author
    - work: kahhala
      at: 2/80
      for:
        - name
        - author
    - work: tdv
      at: ibnus-sunni
      for:
        - name
        - author
  review:
    status: model-labelled
