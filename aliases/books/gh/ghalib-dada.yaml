- id: husn-wa-ishq
  name:
    ar: حسن وعشق
    en: Husn wa-Ishq
  language: ota
  genres:
    - poetry
  prominence: 2
  aliases:
    english-title:
      - Beauty and Love
  translations:
    - language: tr
      title: Hüsn ü Aşk
  sources:
    - work: hadiyya
      at: 2/352
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-suhba-al-safiya
  name:
    ar: الصحبة الصافية
    en: al-Suhba al-Safiya
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 9/51
      for:
        - name
        - author
    - work: hadiyya
      at: 2/352
      for:
        - name
        - author
  review:
    status: model-labelled
