- id: fiqh-al-hasan-al-basri
  name:
    ar: فقه الحسن البصري
    en: Fiqh al-Hasan al-Basri
    translit: Fiqh al-Ḥasan al-Baṣrī
  genres:
    - general-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/51
      for:
        - author
      says:
        name: فقه الحسن
    - work: idah
      at: 2/200
      for:
        - name
        - author
    - work: kahhala
      at: 9/19
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fiqh-al-zuhri
  name:
    ar: فقه الزهري
    en: Fiqh al-Zuhri
  genres:
    - fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 9/19
      for:
        - name
        - author
    - work: hadiyya
      at: 2/51
      for:
        - name
        - author
  review:
    status: model-labelled
