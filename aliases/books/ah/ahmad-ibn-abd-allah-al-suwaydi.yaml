- id: al-saiqa-al-muhriqa
  name:
    ar: الصاعقة المحرقة في الرد على أهل الزندقة
    en: al-Sa'iqa al-Muhriqa fi al-Radd ala Ahl al-Zandaqa
    translit: al-Ṣāʻiqah al-muḥriqah fī al-radd ʻalá ahl al-zandaqah
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/182
      for:
        - author
      says:
        name: الصاعقة المحرقة في الرد على الزندقة
    - work: kahhala
      at: 1/288
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nuzhat-al-udaba-ahmad-ibn-abd-allah-al-suwaydi
  name:
    ar: نزهة الأدباء لأحمد بن عبد الله السويدي
    en: Nuzhat al-Udaba li-Ahmad ibn Abd Allah al-Suwaydi
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 1/288
      for:
        - name
        - author
    - work: hadiyya
      at: 1/182
      for:
        - name
        - author
    - work: idah
      at: 2/635
      for:
        - name
        - author
  review:
    status: model-labelled
