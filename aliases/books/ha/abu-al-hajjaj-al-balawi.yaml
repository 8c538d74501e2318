- id: alif-ba-li-al-balawi
  name:
    ar: ألف باء للبلوي
    en: Alif ba li-l-Balawi
    translit: Alif bāʼ lil-Balawī
  genres:
    - literature
  prominence: 2
  sources:
    - work: tdv
      at: ebul-haccac-el-belevi
      for:
        - name
        - author
  review:
    status: model-labelled
