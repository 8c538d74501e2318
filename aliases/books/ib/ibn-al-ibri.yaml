- id: tarikh-mukhtasar-al-duwal
  name:
    ar: تاريخ مختصر الدول
    en: Tarikh Mukhtasar al-Duwal
    translit: Tārīkh mukhtaṣar al-duwal
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - مختصر الدول
    english-gloss:
      - A Short History of the Dynasties
      - Historia Compendiosa Dynastiarum
  editions:
    - shamela: 12348
      editor: أنطون صالحاني اليسوعي
      publisher: دار الشرق
      place: بيروت
      year: 1992 CE
  ids:
    openiti: 0685IbnCibri.TarikhMukhtasarDuwal
  sources:
    - work: hadiyya
      at: 1/812
      for:
        - author
    - work: kahhala
      at: 8/39
      for:
        - author
  review:
    status: model-labelled

- id: mukhtasar-fi-ilm-al-nafs-al-insaniyya
  name:
    ar: مختصر في علم النفس الإنسانية
    en: Mukhtasar fi Ilm al-Nafs al-Insaniyya
    translit: Mukhtaṣar fī ʻilm al-nafs al-insānīyah
  genres:
    - philosophy
  prominence: 2
  ids:
    openiti: 0685IbnCibri.MukhtasarFiCilmNafsInsaniyya
  sources:
    - work: tdv
      at: ibnul-ibri
      for:
        - name
        - author
    - work: openiti
      at: 0685IbnCibri.MukhtasarFiCilmNafsInsaniyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muntakhab-jami-al-mufradat
  name:
    ar: منتخب جامع المفردات للغافقي
    en: Muntakhab Jami al-Mufradat li-l-Ghafiqi
    translit: Muntakhab Jāmiʻ al-mufradāt lil-Ghāfiqī
  genres:
    - medicine
  prominence: 2
  sources:
    - work: zirikli
      at: ابن العبري
      for:
        - name
        - author
  review:
    status: model-labelled
