- id: dar-al-tiraz
  name:
    ar: دار الطراز في عمل الموشحات
    en: Dar al-Tiraz
  genres:
    - poetry
    - prosody
  prominence: 2
  aliases:
    short-title:
      - دار الطراز
  editions:
    - shamela: 23119
      publisher: دار الفكر
      volumes: 1
  ids:
    openiti: 0608IbnSanaMulk.DarTiraz
  sources:
    - work: kahhala
      at: 13/135
      for:
        - author
  review:
    status: model-labelled

- id: fusus-al-fusul-wa-uqud-al-uqul
  name:
    ar: فصوص الفصول وعقود العقول
    en: Fusus al-Fusul wa-Uqud al-Uqul
    translit: Fuṣūṣ al-fuṣūl wa-ʻuqūd al-ʻuqūl
  genres:
    - literature
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/506
      for:
        - name
        - author
    - work: idah
      at: 2/192
      for:
        - name
        - author
    - work: tdv
      at: ibn-senaulmulk
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-ibn-sana-al-mulk
  name:
    ar: ديوان ابن سناء الملك
    en: Diwan Ibn Sana al-Mulk
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_20777
      for:
        - name
        - author
  review:
    status: model-labelled
