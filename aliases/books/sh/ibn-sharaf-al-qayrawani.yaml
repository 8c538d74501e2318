- id: masail-al-intiqad
  name:
    ar: مسائل الانتقاد
    en: Masa'il al-Intiqad
  genres:
    - literature
  prominence: 2
  aliases:
    popular-name:
      - رسائل الانتقاد
  editions:
    - shamela: 786
  ids:
    openiti: 0460IbnSharafQayruwani.MasailIntiqad
  sources:
    - work: kahhala
      at: 10/25
      for:
        - author
  review:
    status: model-labelled

- id: abkar-al-afkar-ibn-sharaf-al-qayrawani
  name:
    ar: أبكار الأفكار لابن شرف القيرواني
    en: Abkar al-Afkar li-Ibn Sharaf al-Qayrawani
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 10/25
      for:
        - name
        - author
    - work: kashf
      at: 1/4
      for:
        - name
        - author
  review:
    status: model-labelled
