- id: zahr-al-kimam
  name:
    ar: زهر الكمام في قصة يوسف
    en: Zahr al-Kimam fi Qissat Yusuf
    translit: Zahr al-kimām fī qiṣṣat Yūsuf
  genres:
    - piety
  prominence: 1
  sources:
    - work: kashf
      at: 2/961
      for:
        - name
        - author
    - work: hadiyya
      at: 1/796
      for:
        - name
        - author
    - work: fihrist
      at: work_150
      for:
        - name
        - author
  review:
    status: model-labelled
