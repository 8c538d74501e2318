- id: ma-bad-al-tabia
  name:
    ar: ما بعد الطبيعة
    en: Ma Ba'd al-Tabi'a
    translit: Mā baʻda al-ṭabīʻah
  language: grc
  genres:
    - philosophy
  prominence: 3
  aliases:
    english-title:
      - Metaphysics
  sources:
    - work: kashf
      at: 2/1455
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-akhlaq-ila-niqumakhus
  name:
    ar: الأخلاق إلى نيقوماخوس
    en: al-Akhlaq ila Niqumakhus
  language: grc
  genres:
    - philosophy
  prominence: 2
  aliases:
    english-title:
      - Nicomachean Ethics
  review:
    status: model-labelled

- id: al-sama-al-tabii
  name:
    ar: السماع الطبيعي
    en: al-Sama al-Tabi'i
  language: grc
  genres:
    - philosophy
  prominence: 2
  aliases:
    english-title:
      - Physics
  sources:
    - work: kashf
      at: 2/1425
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fi-al-nafs
  name:
    ar: في النفس
    en: Fi al-Nafs
  language: grc
  genres:
    - philosophy
  prominence: 2
  aliases:
    english-title:
      - On the Soul
      - De Anima
  review:
    status: model-labelled

- id: al-maqulat-aristutalis
  name:
    ar: المقولات
    en: al-Maqulat
  language: grc
  genres:
    - logic
  prominence: 2
  aliases:
    popular-name:
      - قاطيغورياس
    english-title:
      - Categories
  review:
    status: model-labelled

- id: fann-al-shir
  name:
    ar: فن الشعر
    en: Fann al-Shi'r
  language: grc
  genres:
    - rhetoric
  prominence: 2
  aliases:
    english-title:
      - Poetics
  review:
    status: model-labelled

- id: uthulujiya-aristutalis
  name:
    ar: أثولوجيا
    en: Uthulujiya
  attribution: spurious
  attribution_note: It is an Arabic adaptation of parts of the Enneads of Plotinus.
  genres:
    - philosophy
  prominence: 2
  aliases:
    english-title:
      - The Theology of Aristotle
  review:
    status: model-labelled
