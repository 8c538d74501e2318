- id: muqaddima-fi-al-nahw-li-khalaf-al-ahmar
  name:
    ar: مقدمة في النحو لخلف الأحمر
    en: Muqaddima fi al-Nahw li-Khalaf al-Ahmar
    translit: Muqaddimah fī al-naḥw li-Khalaf al-Aḥmar
  attribution: disputed
  attribution_note: Its ascription to Khalaf al-Ahmar is doubted.
  genres:
    - grammar
  prominence: 2
  sources:
    - work: tdv
      at: halef-el-ahmer
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jibal-al-arab-wa-ma-qila-fiha-min-al-shir
  name:
    ar: جبال العرب وما قيل فيها من الشعر
    en: Jibal al-Arab wa-Ma Qila fiha min al-Shi'r
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/348
      for:
        - author
    - work: kashf
      at: 1/727
      for:
        - author
  review:
    status: model-labelled
