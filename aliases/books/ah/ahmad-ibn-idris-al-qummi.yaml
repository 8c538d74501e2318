- id: al-nawadir-li-ahmad-ibn-idris-al-qummi
  name:
    ar: النوادر لأحمد بن إدريس القمي
    en: al-Nawadir li-Ahmad ibn Idris al-Qummi
    translit: al-Nawādir li-Aḥmad ibn Idrīs al-Qummī
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/56
      for:
        - name
        - author
    - work: kahhala
      at: 1/157
      for:
        - name
        - author
  review:
    status: model-labelled
