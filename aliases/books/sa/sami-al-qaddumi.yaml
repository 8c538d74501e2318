- id: al-tafsir-al-bayani-lima-fi-surat-al-nahl
  name:
    ar: التفسير البياني لما في سورة النحل من دقائق المعاني
    en: al-Tafsir al-Bayani lima fi Surat al-Nahl
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 606
      publisher: دار الوضاح
      place: عمّان
  review:
    status: model-labelled

- id: risala-fi-bayan-ajma-aya-fi-al-quran
  name:
    ar: رسالة في بيان أجمع آية في القرآن
    en: Risala fi Bayan Ajma Aya fi al-Qur'an
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 37339
      publisher: دار الوضاح
      place: عمّان
  review:
    status: model-labelled
