- id: akhbar-al-mutanabbi
  name:
    ar: أخبار المتنبي
    en: Akhbar al-Mutanabbi
    translit: Akhbār al-Mutanabbī
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 1/29
      for:
        - name
        - author
    - work: hadiyya
      at: 1/653
      for:
        - name
        - author
    - work: kahhala
      at: 6/267
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tashif-wa-al-tahrif-li-al-balati
  name:
    ar: التصحيف والتحريف للبلطي
    en: al-Tashif wa-l-Tahrif li-l-Balati
    translit: al-Taṣḥīf wa-al-taḥrīf lil-Balaṭī
  genres:
    - philology
  prominence: 2
  sources:
    - work: kashf
      at: 1/411
      for:
        - name
        - author
    - work: hadiyya
      at: 1/653
      for:
        - name
        - author
    - work: kahhala
      at: 6/267
      for:
        - name
        - author
  review:
    status: model-labelled
