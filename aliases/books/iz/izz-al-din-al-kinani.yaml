- id: tanbih-al-akhyar
  name:
    ar: تنبيه الأخيار على ما قيل في المنام من الأشعار
    en: Tanbih al-Akhyar ala ma Qila fi al-Manam min al-Ash'ar
    translit: Tanbīh al-akhyār ʻalá mā qīla fī al-manām min al-ashʻār
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/133
      for:
        - author
  review:
    status: model-labelled
