- id: man-wafaqat-kunyatuhu-kunyat-zawjihi
  name:
    ar: من وافقت كنيته كنية زوجه
    en: Man Wafaqat Kunyatuhu Kunyat Zawjihi
  genres:
    - biography
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 12958
      editor: مشهور حسن محمود سلمان
      publisher: دار ابن القيم
      place: الدمام
      year: 1409/1988
  ids:
    openiti: 0366IbnCabdAllahNaysaburi.ManWafaqatKunyatuhu
  sources:
    - work: kahhala
      at: 10/215
      for:
        - author
  review:
    status: model-labelled
