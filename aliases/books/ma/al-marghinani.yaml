- id: al-hidaya-al-marghinani
  name:
    ar: الهداية في شرح بداية المبتدي
    en: al-Hidaya
    translit: al-Hidāyah fī sharḥ Bidāyat al-mubtadī
  genres:
    - hanafi-fiqh
  prominence: 4
  aliases:
    short-title:
      - الهداية
    english-title:
      - The Hedaya
      - The Guidance
    english-gloss:
      - "The Guide: A Commentary on the Mussulman Laws"
  translations:
    - language: ru
      title: "Хидая: комментарии мусульманского права"
  editions:
    - shamela: 11820
      editor: طلال يوسف
      publisher: دار إحياء التراث العربي
      place: بيروت
      year: 1425/2004
      volumes: 4
  relations:
    commentary-on:
      - bidayat-al-mubtadi
  ids:
    openiti: 0593BurhanDinFarghaniMarghinani.HidayaFiSharhBidaya
  sources:
    - work: kashf
      at: 2/2022
      for:
        - author
    - work: zirikli
      at: المرغيناني
      for:
        - name
        - author
    - work: fihrist
      at: work_20379
      for:
        - author
  review:
    status: model-labelled

- id: bidayat-al-mubtadi
  name:
    ar: بداية المبتدي
    en: Bidayat al-Mubtadi
    translit: Bidāyat al-mubtadī
  genres:
    - hanafi-fiqh
  prominence: 3
  editions:
    - shamela: 6170
      publisher: مكتبة محمد علي صبيح
      place: القاهرة
  ids:
    openiti: 0593BurhanDinFarghaniMarghinani.Bidaya
  sources:
    - work: kashf
      at: 1/227
      for:
        - name
        - author
    - work: hadiyya
      at: 1/702
      for:
        - name
        - author
    - work: kahhala
      at: 7/45
      for:
        - name
        - author
    - work: zirikli
      at: المرغيناني
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tajnis-wa-al-mazid
  name:
    ar: التجنيس والمزيد
    en: al-Tajnis wa-l-Mazid
    translit: al-Tajnīs wa-al-mazīd
  genres:
    - hanafi-fiqh
    - fatwas
  prominence: 2
  sources:
    - work: kashf
      at: 1/352
      for:
        - name
        - author
    - work: hadiyya
      at: 1/702
      for:
        - name
        - author
    - work: kahhala
      at: 7/45
      for:
        - name
        - author
    - work: zirikli
      at: المرغيناني
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mukhtarat-al-nawazil
  name:
    ar: مختارات النوازل
    en: Mukhtarat al-Nawazil
    translit: Mukhtārāt al-nawāzil
  genres:
    - hanafi-fiqh
    - fatwas
  prominence: 2
  sources:
    - work: zirikli
      at: المرغيناني
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nashr-al-madhahib
  name:
    ar: نشر المذاهب
    en: Nashr al-Madhahib
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/702
      for:
        - name
        - author
    - work: kashf
      at: 2/1953
      for:
        - name
        - author
  review:
    status: model-labelled
