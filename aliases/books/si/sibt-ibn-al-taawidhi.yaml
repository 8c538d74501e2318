- id: diwan-sibt-ibn-al-taawidhi
  name:
    ar: ديوان سبط ابن التعاويذي
    en: Diwan Sibt Ibn al-Ta'awidhi
    translit: Dīwān Sibṭ Ibn al-Taʻāwīdhī
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_20767
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hajaba-wa-al-hijab
  name:
    ar: الحجبة والحجاب
    en: al-Hajaba wa-l-Hijab
    translit: al-Ḥajabah wa-al-ḥijāb
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 1/630
      for:
        - name
        - author
    - work: hadiyya
      at: 2/101
      for:
        - name
        - author
    - work: kahhala
      at: 10/278
      for:
        - name
        - author
  review:
    status: model-labelled
