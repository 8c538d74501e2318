- id: qasidat-al-burda
  name:
    ar: قصيدة البردة
    en: Qasidat al-Burda
    translit: Qaṣīdat al-Burdah
  genres:
    - poetry
    - sira
  prominence: 5
  aliases:
    short-title:
      - البردة
    full-title:
      - الكواكب الدرية في مدح خير البرية
    popular-name:
      - بردة البوصيري
      - بردة المديح
    english-title:
      - The Mantle Adorned
    english-gloss:
      - The Poem of the Mantle
      - The Mantle Ode
      - The Poem of the Cloak
      - The Poem of the Scarf
      - The Celestial Lights in Praise of the Best of Creation
  translations:
    - language: tr
      title: Kasîde-i Bürde
    - language: ur
      title: قصیدہ بردہ شریف
    - language: fr
      title: Le Poème du manteau
  sources:
    - work: kashf
      at: 2/1331
      for:
        - name
        - author
    - work: hadiyya
      at: 2/138
      for:
        - author
  review:
    status: model-labelled

- id: al-hamziyya-al-busiri
  name:
    ar: الهمزية
    en: al-Hamziyya
    translit: al-Hamzīyah
  genres:
    - poetry
    - sira
  prominence: 3
  aliases:
    full-title:
      - أم القرى في مدح خير الورى
    popular-name:
      - القصيدة الهمزية
  sources:
    - work: kashf
      at: 2/1349
      for:
        - author
    - work: hadiyya
      at: 2/138
      for:
        - author
    - work: fihrist
      at: work_20023
      for:
        - author
  review:
    status: model-labelled

- id: dhukhr-al-maad
  name:
    ar: ذخر المعاد في وزن بانت سعاد
    en: Dhukhr al-Ma'ad fi Wazn Banat Su'ad
    translit: Dhukhr al-maʻād fī wazn Bānat Suʻād
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/138
      for:
        - author
      says:
        name: ذخر المعاد في معارضة بانت سعاد
    - work: tdv
      at: busiri-muhammed-b-said
      for:
        - name
        - author
    - work: fihrist
      at: work_2788
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-al-busiri
  name:
    ar: ديوان البوصيري
    en: Diwan al-Busiri
    translit: Dīwān al-Būṣīrī
  genres:
    - poetry
  prominence: 2
  ids:
    openiti: 0696SharafDinBusiri.Diwan
  sources:
    - work: tdv
      at: busiri-muhammed-b-said
      for:
        - name
        - author
    - work: openiti
      at: 0696SharafDinBusiri.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qasida-al-mudariyya-li-al-busiri
  name:
    ar: القصيدة المضرية للبوصيري
    en: al-Qasida al-Mudariyya li-l-Busiri
    translit: al-Qaṣīdah al-Muḍarīyah lil-Būṣīrī
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_2791
      for:
        - name
        - author
  review:
    status: model-labelled
