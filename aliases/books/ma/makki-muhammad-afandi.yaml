- id: hashiya-ala-tafsir-al-baydawi-li-makki-muhammad-afandi
  name:
    ar: حاشية على تفسير البيضاوي لمكي محمد أفندي
    en: Hashiya ala Tafsir al-Baydawi li-Makki Muhammad Afandi
    translit: Ḥāshiyah ʻalá Tafsīr al-Bayḍāwī li-Makkī Muḥammad Afandī
  genres:
    - tafsir
  prominence: 2
  relations:
    gloss-on:
      - tafsir-al-baydawi
  sources:
    - work: tdv
      at: mekki-mehmed-efendi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: murshid-al-warithin-fi-sharh-ahwal-al-arbain
  name:
    ar: مرشد الوارثين في شرح أحوال الأربعين
    en: Murshid al-Warithin fi Sharh Ahwal al-Arba'in
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: kahhala
      at: 9/289
      for:
        - name
        - author
    - work: hadiyya
      at: 2/457
      for:
        - author
      says:
        name: مرشد الوارثين في أحوال الأربعين
    - work: idah
      at: 2/467
      for:
        - name
        - author
    - work: tdv
      at: mekki-mehmed-efendi
      for:
        - name
        - author
  review:
    status: model-labelled
