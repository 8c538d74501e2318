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
      place: الرباط
      year: 1403/1983
      volumes: 1
  ids:
    openiti: 0825IbnQasimSabti.IkhtisarAkhbar
  sources:
    - work: openiti
      at: 0825IbnQasimSabti.IkhtisarAkhbar
      for:
        - author
    - work: shamela
      at: "36150"
      for:
        - name
        - author
  review:
    status: model-labelled
