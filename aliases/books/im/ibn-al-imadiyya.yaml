- id: dhayl-takmilat-al-ikmal
  name:
    ar: ذيل تكملة الإكمال
    en: Dhayl Takmilat al-Ikmal
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 814
      editor: عبد القيوم عبد رب النبي
      publisher: جامعة أم القرى
      year: 1419
      volumes: 2
  relations:
    continuation-of:
      - takmilat-al-ikmal
  sources:
    - work: shamela
      at: "814"
      for:
        - name
        - author
  review:
    status: model-labelled
