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
  ids:
    openiti: 0636IbnYusufBirzaliIshbili.SulukTariqSalaf
  review:
    status: model-labelled
