- id: al-tawabi-wa-al-zawabi
  name:
    ar: رسالة التوابع والزوابع
    en: Risalat al-Tawabi wa-l-Zawabi
  genres:
    - literature
  prominence: 2
  aliases:
    short-title:
      - التوابع والزوابع
    english-title:
      - The Treatise of Familiar Spirits and Demons
  editions:
    - shamela: 12858
      publisher: دار صادر
      place: بيروت
      year: 1416/1996
      volumes: 1
  ids:
    openiti: 0426IbnShuhaydAshjaci.TawabicWaZawabic
  sources:
    - work: hadiyya
      at: 1/74
      for:
        - author
    - work: zirikli
      at: ابن شهيد الاشجعي
      for:
        - author
  review:
    status: model-labelled

- id: hanut-attar
  name:
    ar: حانوت عطار
    en: Hanut Attar
    translit: Ḥānūt ʻaṭṭār
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 1/624
      for:
        - name
        - author
    - work: hadiyya
      at: 1/74
      for:
        - name
        - author
    - work: kahhala
      at: 1/302
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-ibn-shuhayd
  name:
    ar: ديوان ابن شهيد
    en: Diwan Ibn Shuhayd
  genres:
    - poetry
  prominence: 2
  ids:
    openiti: 0426IbnShuhaydAshjaci.Diwan
  sources:
    - work: zirikli
      at: ابن شهيد الاشجعي
      for:
        - author
    - work: openiti
      at: 0426IbnShuhaydAshjaci.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled
