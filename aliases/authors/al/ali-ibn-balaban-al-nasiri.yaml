id: ali-ibn-balaban-al-nasiri
name:
  ar: علي بن بلبان الناصري
  en: Ali ibn Balaban al-Nasiri
died: 684
prominence: 1
aliases:
  laqab:
    - علاء الدين
  nisba:
    - الناصري
    - الدمشقي
ids:
  shamela: 1876
  openiti: 0684IbnBalabanDimashqiMuqaddasi
note: A hadith scholar, not the Ibn Balaban al-Farisi who rearranged the Sahih of Ibn Hibban.
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
