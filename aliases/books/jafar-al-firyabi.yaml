- id: al-qadar-al-firyabi
  name:
    ar: القدر
    en: al-Qadar
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 11333
  review:
    status: model-labelled

- id: sifat-al-nifaq
  name:
    ar: صفة النفاق وذم المنافقين
    en: Sifat al-Nifaq wa Dhamm al-Munafiqin
  genres:
    - piety
  prominence: 2
  aliases:
    short-title:
      - صفة النفاق
    popular-name:
      - صفة المنافق
  editions:
    - shamela: 8235
  review:
    status: model-labelled

- id: dalail-al-nubuwwa-al-firyabi
  name:
    ar: دلائل النبوة
    en: Dala'il al-Nubuwwa
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 13116
  review:
    status: model-labelled
