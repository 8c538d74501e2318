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
      publisher: دار ابن القيم
  ids:
    openiti: 0366IbnCabdAllahNaysaburi.ManWafaqatKunyatuhu
  review:
    status: model-labelled
