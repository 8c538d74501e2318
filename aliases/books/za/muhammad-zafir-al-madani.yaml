- id: al-anwar-al-qudsiyya-fi-tanzih-turuq-al-qawm-al-aliyya
  name:
    ar: الأنوار القدسية في تنزيه طرق القوم العلية
    en: al-Anwar al-Qudsiyya fi Tanzih Turuq al-Qawm al-Aliyya
    translit: al-Anwār al-qudsīyah fī tanzīh ṭuruq al-qawm al-ʻalīyah
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/399
      for:
        - author
    - work: kahhala
      at: 11/207
      for:
        - name
        - author
    - work: tdv
      at: seyh-zafir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nur-al-sati-wa-al-burhan-al-qati
  name:
    ar: النور الساطع والبرهان القاطع
    en: al-Nur al-Sati wa-l-Burhan al-Qati
    translit: al-Nūr al-sāṭiʻ wa-al-burhān al-qāṭiʻ
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kahhala
      at: 11/207
      for:
        - name
        - author
    - work: tdv
      at: seyh-zafir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: aqrab-al-wasail-muhammad-zafir-al-madani
  name:
    ar: أقرب الوسائل لمحمد ظافر المدني
    en: Aqrab al-Wasa'il li-Muhammad Zafir al-Madani
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 10/112
      for:
        - name
        - author
    - work: hadiyya
      at: 2/399
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rihla-al-zafiriyya
  name:
    ar: الرحلة الظافرية
    en: al-Rihla al-Zafiriyya
  genres:
    - geography
  prominence: 1
  sources:
    - work: kahhala
      at: 10/112
      for:
        - name
        - author
    - work: hadiyya
      at: 2/399
      for:
        - name
        - author
  review:
    status: model-labelled
