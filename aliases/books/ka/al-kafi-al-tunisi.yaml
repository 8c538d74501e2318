- id: al-ajwiba-al-kafiya
  name:
    ar: الأجوبة الكافية عن الأسئلة الشامية
    en: al-Ajwiba al-Kafiya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 36571
      publisher: مطبعة السعادة
  ids:
    openiti: 1380KafiTunisi.AjwibaKafiya
  review:
    status: model-labelled
