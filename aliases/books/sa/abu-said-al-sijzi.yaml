- id: risala-fi-al-shakl-al-qatta-li-abi-said-al-sijzi
  name:
    ar: رسالة في الشكل القطاع لأبي سعيد السجزي
    en: Risala fi al-Shakl al-Qatta li-Abi Sa'id al-Sijzi
    translit: Risālah fī al-shakl al-qaṭṭāʻ li-Abī Saʻīd al-Sijzī
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: tdv
      at: siczi-ebu-said
      for:
        - name
        - author
  review:
    status: model-labelled

- id: misahat-al-ukar
  name:
    ar: مساحة الأكر بالأكر
    en: Misahat al-Ukar bi-l-Ukar
    translit: Misāḥat al-ukar bi-al-ukar
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: tdv
      at: siczi-ebu-said
      for:
        - name
        - author
  review:
    status: model-labelled
