- id: adab-al-qadi-ibn-al-qass
  name:
    ar: أدب القاضي
    en: Adab al-Qadi
  genres:
    - governance
    - shafii-fiqh
  prominence: 2
  editions:
    - shamela: 18252
      editor: حسين خلف الجبوري
      publisher: مكتبة الصديق
      place: الطائف
      year: 1409/1989
      volumes: 2
  ids:
    openiti: 0335IbnQass.AdabQadi
  sources:
    - work: kahhala
      at: 1/149
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fawaid-hadith-abi-umayr
  name:
    ar: فوائد حديث أبي عمير
    en: Fawa'id Hadith Abi Umayr
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 13148
      editor: صابر أحمد البطاوي
      publisher: مكتبة السنة
      place: القاهرة
      year: 1413/1992
  ids:
    openiti: 0335IbnQass.FawaidHadithAbiCumayr
  sources:
    - work: openiti
      at: 0335IbnQass.FawaidHadithAbiCumayr
      for:
        - author
    - work: shamela
      at: "13148"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-talkhis-li-ibn-al-qass
  name:
    ar: التلخيص لابن القاص
    en: al-Talkhis li-Ibn al-Qass
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 1/479
      for:
        - name
        - author
    - work: hadiyya
      at: 1/61
      for:
        - name
        - author
    - work: kahhala
      at: 1/149
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dalail-al-qibla
  name:
    ar: دلائل القبلة
    en: Dala'il al-Qibla
    translit: Dalāʼil al-qiblah
  genres:
    - geography
  prominence: 1
  ids:
    openiti: 0335IbnQass.DalailQibla
  sources:
    - work: openiti
      at: 0335IbnQass.DalailQibla
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-miftah-ibn-al-qass
  name:
    ar: المفتاح لابن القاص
    en: al-Miftah li-Ibn al-Qass
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 1/149
      for:
        - name
        - author
    - work: kashf
      at: 2/1769
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-mawaqit-ibn-al-qass
  name:
    ar: كتاب المواقيت لابن القاص
    en: Kitab al-Mawaqit li-Ibn al-Qass
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 1/149
      for:
        - name
        - author
    - work: hadiyya
      at: 1/61
      for:
        - name
        - author
    - work: kashf
      at: 2/1465
      for:
        - name
        - author
  review:
    status: model-labelled
