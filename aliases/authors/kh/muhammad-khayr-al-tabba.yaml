id: muhammad-khayr-al-tabba
name:
  ar: محمد خير الطباع
  en: Muhammad Khayr al-Tabba
  translit: Muḥammad Khayr al-Ṭabbāʻ
born: 1298
died: 1329
prominence: 1
fields:
  - litterateur
regions:
  - syria
sources:
  - work: kahhala
    at: 9/293
    for:
      - name
      - born
      - died
review:
  status: model-labelled
