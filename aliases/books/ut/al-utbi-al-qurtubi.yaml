- id: al-utbiyya
  name:
    ar: العتبية
    en: al-Utbiyya
    translit: al-ʻUtbīyah
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    short-title:
      - المستخرجة
    full-title:
      - المستخرجة من الأسمعة
  note: Preserved within Ibn Rushd al-Jadd's al-Bayan wa al-Tahsil.
  sources:
    - work: hadiyya
      at: 2/16
      for:
        - author
  review:
    status: model-labelled

- id: al-hajj-mimma-laysa-fi-al-mudawwana
  name:
    ar: الحج مما ليس في المدونة
    en: al-Hajj mimma Laysa fi al-Mudawwana
  genres:
    - maliki-fiqh
  prominence: 1
  editions:
    - shamela: 26923
      editor: ميكلوش موراني
      publisher: دار ابن حزم
      place: بيروت
      year: 1428/2007
  relations:
    part-of:
      - al-utbiyya
  ids:
    openiti: 0255IbnAhmadQurtubi.Hajj
  sources:
    - work: shamela
      at: "26923"
      for:
        - author
  review:
    status: model-labelled
