- id: al-qawaid-al-usuliyya-wa-al-fiqhiyya-al-mutaalliqa-bi-al-muslim
  name:
    ar: القواعد الأصولية والفقهية المتعلقة بالمسلم غير المجتهد
    en: al-Qawa'id al-Usuliyya wa-l-Fiqhiyya al-Muta'alliqa bi-l-Muslim
  genres:
    - legal-maxims
  prominence: 1
  editions:
    - shamela: 18263
      publisher: دار كنوز إشبيليا
      year: 1432/2011
  review:
    status: model-labelled

- id: sharh-hilyat-talib-al-ilm
  name:
    ar: شرح حلية طالب العلم
    en: Sharh Hilyat Talib al-Ilm
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 30622
      publisher: دار كنوز إشبيليا
      place: الرياض
      year: 1437/2016
  relations:
    commentary-on:
      - hilyat-talib-al-ilm
  review:
    status: model-labelled
