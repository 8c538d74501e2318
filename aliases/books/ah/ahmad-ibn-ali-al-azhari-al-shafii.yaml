- id: al-ilam-al-multazam-bi-fadilat-zamzam
  name:
    ar: الإعلام الملتزم بفضيلة زمزم
    en: al-I'lam al-Multazam bi-Fadilat Zamzam
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 17806
      editor: رمزي سعد الدين دمشقية
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1422/2001
  sources:
    - work: shamela
      at: "17806"
      for:
        - name
        - author
  review:
    status: model-labelled
