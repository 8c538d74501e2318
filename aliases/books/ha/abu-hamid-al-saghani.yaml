- id: risala-fi-al-saat-al-mamula-ala-safaih-al-asturlab
  name:
    ar: رسالة في الساعات المعمولة على صفائح الأسطرلاب
    en: Risala fi al-Sa'at al-Ma'mula ala Safa'ih al-Asturlab
    translit: Risālah fī al-sāʻāt al-maʻmūlah ʻalá ṣafāʼiḥ al-asṭurlāb
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: tdv
      at: sagani-ahmed-b-muhammed
      for:
        - name
        - author
    - work: fihrist
      at: work_3684
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-fi-kayfiyyat-tastih-al-kura
  name:
    ar: كتاب في كيفية تسطيح الكرة على سطح الأسطرلاب
    en: Kitab fi Kayfiyyat Tastih al-Kura ala Sath al-Asturlab
    translit: Kitāb fī kayfīyat tasṭīḥ al-kurah ʻalá saṭḥ al-asṭurlāb
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: tdv
      at: sagani-ahmed-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled
