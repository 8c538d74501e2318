- id: sirr-al-adab-wa-sabk-al-dhahab
  name:
    ar: سر الأدب وسبك الذهب
    en: Sirr al-Adab wa-Sabk al-Dhahab
  genres:
    - literature
  prominence: 1
  sources:
    - work: tdv
      at: ibn-burd-el-asgar
      for:
        - name
        - author
  review:
    status: model-labelled
