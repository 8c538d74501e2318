- id: wasail-al-shia
  name:
    ar: وسائل الشيعة
    en: Wasa'il al-Shi'a
    translit: Wasāʼil al-Shīʻah
  genres:
    - hadith-collections
    - jafari-fiqh
  prominence: 4
  aliases:
    full-title:
      - تفصيل وسائل الشيعة إلى تحصيل مسائل الشريعة
    english-gloss:
      - The Means of the Shia
  editions:
    - publisher: مؤسسة آل البيت لإحياء التراث
      place: قم
      volumes: 30
  ids:
    openiti: 1104IbnHasanHurrCamili.WasailShica
  sources:
    - work: idah
      at: 1/311
      for:
        - author
    - work: hadiyya
      at: 2/304
      for:
        - author
  review:
    status: model-labelled

- id: amal-al-amil
  name:
    ar: أمل الآمل
    en: Amal al-Amil
  genres:
    - biography
  prominence: 2
  sources:
    - work: idah
      at: 1/127
      for:
        - name
        - author
    - work: hadiyya
      at: 2/304
      for:
        - name
        - author
    - work: kahhala
      at: 9/204
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ithbat-al-hudat
  name:
    ar: إثبات الهداة
    en: Ithbat al-Hudat
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: idah
      at: 1/24
      for:
        - name
        - author
    - work: hadiyya
      at: 2/304
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bidayat-al-hidaya-li-al-hurr-al-amili
  name:
    ar: بداية الهداية
    en: Bidayat al-Hidaya
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: idah
      at: 1/169
      for:
        - name
        - author
    - work: hadiyya
      at: 2/304
      for:
        - name
        - author
    - work: kahhala
      at: 9/204
      for:
        - name
        - author
  review:
    status: model-labelled
