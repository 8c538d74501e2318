- id: atraf-al-sahihayn-li-abi-masud-al-dimashqi
  name:
    ar: أطراف الصحيحين لأبي مسعود الدمشقي
    en: Atraf al-Sahihayn li-Abi Mas'ud al-Dimashqi
    translit: Aṭrāf al-Ṣaḥīḥayn li-Abī Masʻūd al-Dimashqī
  genres:
    - takhrij
  prominence: 2
  sources:
    - work: kashf
      at: 1/116
      for:
        - name
        - author
    - work: hadiyya
      at: 1/7
      for:
        - name
        - author
    - work: kahhala
      at: 1/101
      for:
        - author
      says:
        name: الأطراف على الصحيحين
  review:
    status: model-labelled
