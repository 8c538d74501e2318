- id: suluk-tariq-al-salaf
  name:
    ar: سلوك طريق السلف في ذكر مشايخ عبد الحق بن خلف
    en: Suluk Tariq al-Salaf
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26560
      editor: أبو عبد الله حمزة الجزائري
      publisher: الدار الأثرية
      year: 2009 CE
  ids:
    openiti: 0636IbnYusufBirzaliIshbili.SulukTariqSalaf
  sources:
    - work: openiti
      at: 0636IbnYusufBirzaliIshbili.SulukTariqSalaf
      for:
        - author
    - work: shamela
      at: "26560"
      for:
        - author
  review:
    status: model-labelled
