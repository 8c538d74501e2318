- id: kitab-al-amali-ahmad-ibn-abd-al-rahman-al-saqqaf
  name:
    ar: كتاب الأمالي لأحمد بن عبد الرحمن السقاف
    en: Kitab al-Amali li-Ahmad ibn Abd al-Rahman al-Saqqaf
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 1/265
      for:
        - name
        - author
  review:
    status: model-labelled
