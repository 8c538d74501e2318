- id: al-istiqsa
  name:
    ar: الاستقصا لأخبار دول المغرب الأقصى
    en: al-Istiqsa
    translit: al-Istiqṣā li-akhbār duwal al-Maghrib al-Aqṣá
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - الاستقصا
  editions:
    - shamela: 6627
      publisher: دار الكتاب
  ids:
    openiti: 1315Salawi.IstiqsaLiAhkbar
  review:
    status: model-labelled
