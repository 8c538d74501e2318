- id: ibraz-al-damair
  name:
    ar: إبراز الضمائر على الأشباه والنظائر
    en: Ibraz al-Dama'ir ala al-Ashbah wa-l-Naza'ir
    translit: Ibrāz al-ḍamāʼir ʻalá al-Ashbāh wa-al-naẓāʼir
  genres:
    - legal-maxims
    - hanafi-fiqh
  prominence: 2
  relations:
    gloss-on:
      - al-ashbah-wa-al-nazair-ibn-nujaym
  sources:
    - work: hadiyya
      at: 2/328
      for:
        - author
      says:
        name: ابراز الضمائر على الأشياء والنظائر
    - work: kahhala
      at: 12/95
      for:
        - name
        - author
    - work: tdv
      at: izmiri-mevlana-mehmed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hashiya-ala-mirat-al-usul-li-muhammad-ibn-wali-al-izmiri
  name:
    ar: حاشية على مرآة الأصول لمحمد بن ولي الإزميري
    en: Hashiya ala Mir'at al-Usul li-Muhammad ibn Wali al-Izmiri
    translit: Ḥāshiyah ʻalá Mirʼāt al-uṣūl li-Muḥammad ibn Walī al-Izmīrī
  genres:
    - usul-al-fiqh
  prominence: 2
  relations:
    gloss-on:
      - mirat-al-usul
  sources:
    - work: tdv
      at: izmiri-mevlana-mehmed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: istijlab-al-muradat-fi-sharh-dalail-al-khayrat
  name:
    ar: استجلاب المرادات في شرح دلائل الخيرات
    en: Istijlab al-Muradat fi Sharh Dala'il al-Khayrat
  genres:
    - piety
  prominence: 1
  relations:
    commentary-on:
      - dalail-al-khayrat
  sources:
    - work: kahhala
      at: 12/95
      for:
        - name
        - author
    - work: hadiyya
      at: 2/328
      for:
        - name
        - author
  review:
    status: model-labelled
