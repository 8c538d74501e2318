- id: mabath-al-nabi-abd-allah-ibn-maymun-al-qaddah
  name:
    ar: مبعث النبي لعبد الله بن ميمون القداح
    en: Mab'ath al-Nabi li-Abd Allah ibn Maymun al-Qaddah
  genres:
    - sira
  prominence: 1
  sources:
    - work: kahhala
      at: 6/158
      for:
        - name
        - author
  review:
    status: model-labelled
