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

- id: takmil-al-abyat-wa-tatmim-al-hikayat
  name:
    ar: تكميل الأبيات وتتميم الحكايات
    en: Takmil al-Abyat wa-Tatmim al-Hikayat
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 13/330
      for:
        - name
        - author
    - work: kashf
      at: 1/471
      for:
        - name
        - author
    - work: tdv
      at: ebul-haccac-el-belevi
      for:
        - name
        - author
  review:
    status: model-labelled
