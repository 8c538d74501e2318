- id: majalis-al-abrar-wa-masalik-al-akhyar
  name:
    ar: مجالس الأبرار ومسالك الأخيار
    en: Majalis al-Abrar wa-Masalik al-Akhyar
    translit: Majālis al-abrār wa-masālik al-akhyār
  genres:
    - piety
    - hadith-commentary
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/157
      for:
        - author
    - work: tdv
      at: akhisari-ahmed-i-rumi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-durr-al-yatim-fi-al-tajwid
  name:
    ar: شرح الدر اليتيم في التجويد
    en: Sharh al-Durr al-Yatim fi al-Tajwid
    translit: Sharḥ al-Durr al-yatīm fī al-tajwīd
  genres:
    - recitation
  prominence: 2
  relations:
    commentary-on:
      - al-durr-al-yatim-fi-al-tajwid
  sources:
    - work: hadiyya
      at: 1/157
      for:
        - name
        - author
    - work: kahhala
      at: 2/83
      for:
        - name
        - author
    - work: tdv
      at: akhisari-ahmed-i-rumi
      for:
        - name
        - author
  review:
    status: model-labelled
