- id: shahnamah-i-qasimi
  name:
    ar: شاهنامه قاسمي
    en: Shahnamah-i Qasimi
    translit: Shāhnāmah-i Qāsimī
  language: fa
  genres:
    - poetry
    - history
  prominence: 2
  sources:
    - work: fihrist
      at: work_4013
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
