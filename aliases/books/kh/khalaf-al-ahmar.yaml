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
