- id: ikhtisar-al-akhbar
  name:
    ar: اختصار الأخبار عما كان بثغر سبتة من سني الآثار
    en: Ikhtisar al-Akhbar
  genres:
    - geography
  prominence: 1
  editions:
    - shamela: 36150
      editor: عبد الوهاب بن منصور
  ids:
    openiti: 0825IbnQasimSabti.IkhtisarAkhbar
  review:
    status: model-labelled
