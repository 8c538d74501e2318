- id: al-ihkam-al-amidi
  name:
    ar: الإحكام في أصول الأحكام
    en: al-Ihkam fi Usul al-Ahkam
    translit: al-Iḥkām fī uṣūl al-aḥkām
  genres:
    - usul-al-fiqh
  prominence: 4
  aliases:
    short-title:
      - الإحكام
    english-gloss:
      - Precision in the Principles of Rulings
  editions:
    - shamela: 10801
      editor: عبد الرزاق عفيفي
      publisher: المكتب الإسلامي
  ids:
    openiti: 0631SayfDinAmidi.IhkamFiUsulAhkam
  review:
    status: model-labelled

- id: ghayat-al-maram-fi-ilm-al-kalam
  name:
    ar: غاية المرام في علم الكلام
    en: Ghayat al-Maram fi Ilm al-Kalam
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 6364
      editor: حسن محمود عبد اللطيف
      publisher: المجلس الأعلى للشئون الإسلامية
  ids:
    openiti: 0631SayfDinAmidi.GhayatMaram
  review:
    status: model-labelled

- id: abkar-al-afkar
  name:
    ar: أبكار الأفكار في أصول الدين
    en: Abkar al-Afkar
    translit: Abkār al-afkār fī uṣūl al-dīn
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - أبكار الأفكار
  ids:
    openiti: 0631SayfDinAmidi.AbkarAfkar
  review:
    status: model-labelled
