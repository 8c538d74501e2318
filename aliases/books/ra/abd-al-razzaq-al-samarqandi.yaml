- id: matla-al-sadayn
  name:
    ar: مطلع السعدين ومجمع البحرين
    en: Matla al-Sa'dayn
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 2/1720
      for:
        - author
    - work: hadiyya
      at: 1/567
      for:
        - author
    - work: fihrist
      at: work_4464
      for:
        - author
  review:
    status: model-labelled
