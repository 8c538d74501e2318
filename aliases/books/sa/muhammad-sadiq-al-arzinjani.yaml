- id: hashiya-ala-sharh-al-husayniyya-fi-al-adab-li
  name:
    ar: حاشية على شرح الحسينية في الآداب لمحمد صادق الأرزنجاني
    en: Hashiya ala Sharh al-Husayniyya fi al-Adab li-Muhammad Sadiq al-Arzinjani
    translit: Ḥāshiyah ʻalá Sharḥ al-Ḥusaynīyah fī al-ādāb li-Muḥammad Ṣādiq al-Arzinjānī
  genres:
    - logic
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/355
      for:
        - name
        - author
    - work: kahhala
      at: 10/76
      for:
        - name
        - author
    - work: tdv
      at: muftizade-mehmed-sadik
      for:
        - name
        - author
  review:
    status: model-labelled
