- id: al-natija-al-mahmuda
  name:
    ar: النتيجة المحمودة في الرد على زاعم ملكية وادي مصمودة
    en: al-Natija al-Mahmuda fi al-Radd ala Za'im Milkiyyat Wadi Masmuda
    translit: al-Natījah al-maḥmūdah fī al-radd ʻalá zāʻim milkīyat Wādī Maṣmūdah
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kahhala
      at: 5/295
      for:
        - name
        - author
    - work: tdv
      at: fasi-abdulkadir-b-ali
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nawazil-al-kubra-li-abd-al-qadir-al-fasi
  name:
    ar: النوازل الكبرى لعبد القادر الفاسي
    en: al-Nawazil al-Kubra li-Abd al-Qadir al-Fasi
    translit: al-Nawāzil al-kubrá li-ʻAbd al-Qādir al-Fāsī
  genres:
    - fatwas
    - maliki-fiqh
  prominence: 2
  sources:
    - work: tdv
      at: fasi-abdulkadir-b-ali
      for:
        - name
        - author
  review:
    status: model-labelled
