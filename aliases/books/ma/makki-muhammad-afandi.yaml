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
