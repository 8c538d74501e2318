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

- id: qurrat-al-ayn-li-man-waa-fi-istihbab-raf-al-yadayn-fi-al-dua
  name:
    ar: قرة العين لمن وعى في استحباب رفع اليدين في الدعاء
    en: Qurrat al-Ayn li-Man Wa'a fi Istihbab Raf al-Yadayn fi al-Du'a
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 2/16
      for:
        - name
        - author
    - work: idah
      at: 2/225
      for:
        - name
        - author
  review:
    status: model-labelled
