- id: al-mujam-al-saghir-li-ruwat-al-imam-ibn-jarir
  name:
    ar: المعجم الصغير لرواة الإمام ابن جرير الطبري
    en: al-Mu'jam al-Saghir li-Ruwat al-Imam Ibn Jarir
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 29982
      publisher: الدار الأثرية
      volumes: 2
  review:
    status: model-labelled

- id: mujam-shuyukh-al-tabari
  name:
    ar: معجم شيوخ الطبري
    en: Mu'jam Shuyukh al-Tabari
  genres:
    - biography
  prominence: 1
  aliases:
    full-title:
      - معجم شيوخ الطبري الذين روى عنهم في كتبه المسندة المطبوعة
  editions:
    - shamela: 29741
      publisher: الدار الأثرية
      year: 1426/2005
  review:
    status: model-labelled
