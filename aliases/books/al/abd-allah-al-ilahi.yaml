- id: maslak-al-talibin-wa-al-wasilin
  name:
    ar: مسلك الطالبين والواصلين
    en: Maslak al-Talibin wa-l-Wasilin
    translit: Maslak al-ṭālibīn wa-al-wāṣilīn
  language: ota
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1678
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 1/470
      for:
        - name
        - author
    - work: kahhala
      at: 6/36
      for:
        - name
        - author
    - work: tdv
      at: abdullah-i-ilahi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zad-al-mushtaqin
  name:
    ar: زاد المشتاقين
    en: Zad al-Mushtaqin
  language: ota
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 6/36
      for:
        - name
        - author
    - work: hadiyya
      at: 1/470
      for:
        - name
        - author
    - work: kashf
      at: 2/947
      for:
        - name
        - author
    - work: tdv
      at: abdullah-i-ilahi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-waridat-li-talib-al-kamalat
  name:
    ar: كشف الواردات لطالب الكمالات
    en: Kashf al-Waridat li-Talib al-Kamalat
  genres:
    - sufism
  prominence: 1
  relations:
    commentary-on:
      - al-waridat-badr-al-din-ibn-qadi-samawna
  sources:
    - work: kahhala
      at: 6/36
      for:
        - name
        - author
    - work: hadiyya
      at: 1/470
      for:
        - name
        - author
    - work: tdv
      at: abdullah-i-ilahi
      for:
        - name
        - author
  review:
    status: model-labelled
