- id: al-thaghr-al-bassam-an-maani-al-suwar-allati-yuzawwij-fiha-al-hukkam
  name:
    ar: الثغر البسام عن معاني الصور التي يزوج فيها الحكام
    en: al-Thaghr al-Bassam an Ma'ani al-Suwar Allati Yuzawwij Fiha al-Hukkam
    translit: al-Thaghr al-bassām ʻan maʻānī al-ṣuwar allatī yuzawwij fīhā al-ḥukkām
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/342
      for:
        - name
        - author
    - work: idah
      at: 1/345
      for:
        - name
        - author
    - work: kahhala
      at: 10/54
      for:
        - name
        - author
    - work: tdv
      at: kurdi-muhammed-b-suleyman
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashif-al-litham
  name:
    ar: كاشف اللثام عن حكم التجرد قبل الميقات بلا إحرام
    en: Kashif al-Litham an Hukm al-Tajarrud Qabla al-Miqat bi-la Ihram
    translit: Kāshif al-lithām ʻan ḥukm al-tajarrud qabla al-mīqāt bi-lā iḥrām
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/342
      for:
        - name
        - author
    - work: idah
      at: 2/257
      for:
        - name
        - author
    - work: tdv
      at: kurdi-muhammed-b-suleyman
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zahr-al-ruba
  name:
    ar: زهر الربى في بيان أحكام الربا
    en: Zahr al-Ruba fi Bayan Ahkam al-Riba
    translit: Zahr al-rubá fī bayān aḥkām al-ribā
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/342
      for:
        - name
        - author
    - work: idah
      at: 1/617
      for:
        - name
        - author
    - work: tdv
      at: kurdi-muhammed-b-suleyman
      for:
        - name
        - author
  review:
    status: model-labelled
