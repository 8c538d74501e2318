- id: bayan-al-wahm-wa-al-iham
  name:
    ar: بيان الوهم والإيهام في كتاب الأحكام
    en: Bayan al-Wahm wa-l-Iham
    translit: Bayān al-wahm wa-al-īhām fī kitāb al-Aḥkām
  genres:
    - hadith-defects
  prominence: 3
  aliases:
    short-title:
      - بيان الوهم والإيهام
  editions:
    - shamela: 5923
      editor: الحسين آيت سعيد
      publisher: دار طيبة
      place: الرياض
      year: 1417/1997
      volumes: 6
  relations:
    study-of:
      - al-ahkam-al-wusta
  ids:
    openiti: 0628IbnQattanFasi.BayanWahm
  sources:
    - work: kashf
      at: 1/262
      for:
        - author
    - work: hadiyya
      at: 1/706
      for:
        - author
    - work: kahhala
      at: 7/213
      for:
        - author
  review:
    status: model-labelled

- id: al-iqna-fi-masail-al-ijma
  name:
    ar: الإقناع في مسائل الإجماع
    en: al-Iqna fi Masa'il al-Ijma
  genres:
    - general-fiqh
  prominence: 2
  editions:
    - shamela: 13624
      editor: حسن فوزي الصعيدي
      publisher: دار الفاروق الحديثة
      year: 1424/2004
      volumes: 2
  ids:
    openiti: 0628IbnQattanFasi.Iqnac
  sources:
    - work: shamela
      at: "13624"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ihkam-al-nazar-fi-ahkam-al-nazar
  name:
    ar: إحكام النظر في أحكام النظر بحاسة البصر
    en: Ihkam al-Nazar fi Ahkam al-Nazar
  genres:
    - fiqh-topics
  prominence: 2
  aliases:
    popular-name:
      - النظر في أحكام النظر
  editions:
    - shamela: 17442
      editor: إدريس الصمدي
      publisher: دار القلم
      place: دمشق
      year: 1433/2012
  sources:
    - work: idah
      at: 2/657
      for:
        - author
    - work: kahhala
      at: 7/213
      for:
        - author
  review:
    status: model-labelled
