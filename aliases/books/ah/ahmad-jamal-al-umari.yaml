- id: abu-bakr-al-baqillani-wa-mafhumuhu-li-al-ijaz-al-qurani
  name:
    ar: أبو بكر الباقلاني ومفهومه للإعجاز القرآني
    en: Abu Bakr al-Baqillani wa-Mafhumuhu li-l-I'jaz al-Qur'ani
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 12162
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1396/1976
  review:
    status: model-labelled

- id: al-suli-shairan
  name:
    ar: الصولي شاعرا دراسة فنية تحليلية لأهم أغراض الشعر عنده
    en: al-Suli Sha'iran
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 10420
      publisher: الجامعة الإسلامية
      year: 1398
      volumes: 1
  review:
    status: model-labelled

- id: al-qadi-iyad-wa-mafhumuhu-li-al-ijaz-al-qurani
  name:
    ar: القاضي عياض ومفهومه للإعجاز القرآني
    en: al-Qadi Iyad wa-Mafhumuhu li-l-I'jaz al-Qur'ani
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 8858
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1397/1977
  review:
    status: model-labelled
