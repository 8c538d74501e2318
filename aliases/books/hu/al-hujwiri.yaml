- id: kashf-al-mahjub
  name:
    ar: كشف المحجوب
    en: Kashf al-Mahjub
    translit: Kashf al-maḥjūb
  language: fa
  genres:
    - sufism
  prominence: 4
  aliases:
    english-title:
      - Revelation of the Mystery
    english-gloss:
      - The Unveiling of the Veiled
      - The Unveiling of the Hidden
      - Revelation of the Veiled
  translations:
    - language: fr
      title: Somme spirituelle
    - language: tr
      title: Hakikat Bilgisi
    - language: ru
      title: Раскрытие скрытого за завесой
  editions:
    - editor: Valentin Zhukovsky
      place: Leningrad
      year: 1926 CE
      volumes: 1
  sources:
    - work: kashf
      at: 2/1494
      for:
        - name
        - author
  review:
    status: model-labelled
