- id: al-aqdiya-li-abd-allah-ibn-urwa-al-harawi
  name:
    ar: الأقضية لعبد الله بن عروة الهروي
    en: al-Aqdiya li-Abd Allah ibn Urwa al-Harawi
    translit: al-Aqḍiyah li-ʻAbd Allāh ibn ʻUrwah al-Harawī
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/443
      for:
        - name
        - author
    - work: idah
      at: 2/270
      for:
        - name
        - author
    - work: kahhala
      at: 6/82
      for:
        - name
        - author
  review:
    status: model-labelled
