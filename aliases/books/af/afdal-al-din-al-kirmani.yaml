- id: iqd-al-ula
  name:
    ar: عقد العلى للموقف الأعلى
    en: Iqd al-Ula li-l-Mawqif al-A'la
    translit: ʻIqd al-ʻulá lil-mawqif al-aʻlá
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: fihrist
      at: work_2574
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
