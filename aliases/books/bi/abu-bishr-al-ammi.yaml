- id: al-tarikh-al-saghir-li-al-ammi
  name:
    ar: التاريخ الصغير للعمي
    en: al-Tarikh al-Saghir li-l-Ammi
    translit: al-Tārīkh al-ṣaghīr lil-ʻAmmī
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/63
      for:
        - name
        - author
    - work: kahhala
      at: 1/134
      for:
        - name
        - author
  review:
    status: model-labelled

- id: akhbar-sahib-al-zanj
  name:
    ar: أخبار صاحب الزنج
    en: Akhbar Sahib al-Zanj
    translit: Akhbār Ṣāḥib al-Zanj
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/63
      for:
        - name
        - author
    - work: idah
      at: 1/43
      for:
        - name
        - author
    - work: kahhala
      at: 1/134
      for:
        - name
        - author
  review:
    status: model-labelled
