- id: dhakhirat-al-anwar-wa-samirat-al-afkar
  name:
    ar: ذخيرة الأنوار وسميرة الأفكار
    en: Dhakhirat al-Anwar wa-Samirat al-Afkar
    translit: Dhakhīrat al-anwār wa-samīrat al-afkār
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/229
      for:
        - name
        - author
    - work: idah
      at: 1/541
      for:
        - name
        - author
    - work: kahhala
      at: 3/30
      for:
        - name
        - author
  review:
    status: model-labelled

- id: aqilat-al-tafrid-wa-khamilat-al-tawhid
  name:
    ar: عقيلة التفريد وخميلة التوحيد
    en: Aqilat al-Tafrid wa-Khamilat al-Tawhid
    translit: ʻAqīlat al-tafrīd wa-khamīlat al-tawḥīd
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/229
      for:
        - name
        - author
    - work: idah
      at: 2/117
      for:
        - name
        - author
    - work: kahhala
      at: 3/30
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhakhirat-al-fath
  name:
    ar: ذخيرة الفتح
    en: Dhakhirat al-Fath
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 3/30
      for:
        - name
        - author
    - work: hadiyya
      at: 1/229
      for:
        - name
        - author
    - work: idah
      at: 1/541
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jawharat-al-ulum-wa-durrat-al-fuhum
  name:
    ar: جوهرة العلوم ودرة الفهوم
    en: Jawharat al-Ulum wa-Durrat al-Fuhum
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 3/30
      for:
        - name
        - author
    - work: hadiyya
      at: 1/229
      for:
        - name
        - author
  review:
    status: model-labelled
