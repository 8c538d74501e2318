- id: al-shajar-wa-al-nabat-li-abi-nasr-al-bahili
  name:
    ar: الشجر والنبات لأبي نصر الباهلي
    en: al-Shajar wa-l-Nabat li-Abi Nasr al-Bahili
  genres:
    - philology
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/47
      for:
        - name
        - author
    - work: idah
      at: 2/305
      for:
        - name
        - author
    - work: kahhala
      at: 1/186
      for:
        - name
        - author
    - work: tdv
      at: bahili-ahmed-b-hatim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ishtiqaq-al-asma-li-abi-nasr-al-bahili
  name:
    ar: اشتقاق الأسماء لأبي نصر الباهلي
    en: Ishtiqaq al-Asma li-Abi Nasr al-Bahili
  genres:
    - philology
  prominence: 2
  sources:
    - work: kashf
      at: 1/102
      for:
        - name
        - author
    - work: hadiyya
      at: 1/47
      for:
        - name
        - author
    - work: kahhala
      at: 1/186
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ma-yalhanu-fihi-al-amma-li-abi-nasr-al-bahili
  name:
    ar: ما يلحن فيه العامة لأبي نصر الباهلي
    en: Ma Yalhanu Fihi al-Amma li-Abi Nasr al-Bahili
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/47
      for:
        - name
        - author
    - work: idah
      at: 2/421
      for:
        - name
        - author
    - work: kahhala
      at: 1/186
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-diwan-dhi-al-rumma
  name:
    ar: شرح ديوان ذي الرمة
    en: Sharh Diwan Dhi al-Rumma
    translit: Sharḥ Dīwān Dhī al-Rummah
  genres:
    - poetry
  prominence: 1
  relations:
    commentary-on:
      - diwan-dhi-al-rumma
  ids:
    openiti: 0231AbuNasrBahili.SharhDiwanDhiRumma
  sources:
    - work: openiti
      at: 0231AbuNasrBahili.SharhDiwanDhiRumma
      for:
        - name
        - author
  review:
    status: model-labelled

- id: abyat-al-maani-abu-nasr-al-bahili
  name:
    ar: أبيات المعاني لأبي نصر الباهلي
    en: Abyat al-Ma'ani li-Abi Nasr al-Bahili
  genres:
    - philology
  prominence: 1
  sources:
    - work: kahhala
      at: 1/186
      for:
        - name
        - author
    - work: hadiyya
      at: 1/47
      for:
        - name
        - author
    - work: idah
      at: 1/13
      for:
        - name
        - author
  review:
    status: model-labelled
