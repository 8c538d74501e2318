- id: bayan-al-wahm-wa-al-iham
  name:
    ar: بيان الوهم والإيهام في كتاب الأحكام
    en: Bayan al-Wahm wa al-Iham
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
  relations:
    study-of:
      - al-ahkam-al-wusta
  ids:
    openiti: 0628IbnQattanFasi.BayanWahm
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
      editor: الصعيدي
  ids:
    openiti: 0628IbnQattanFasi.Iqnac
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
  review:
    status: model-labelled
