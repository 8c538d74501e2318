- id: fath-allah-al-wahid-ala-abdihi-ahmad-al-mujahid
  name:
    ar: فتح الله الواحد على عبده أحمد المجاهد
    en: Fath Allah al-Wahid ala Abdihi Ahmad al-Mujahid
    translit: Fatḥ Allāh al-Wāḥid ʻalá ʻabdihi Aḥmad al-Mujāhid
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 1/266
      for:
        - name
        - author
  review:
    status: model-labelled
