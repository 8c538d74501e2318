- id: al-uqud-fi-al-maqsur-wa-al-mamdud
  name:
    ar: العقود في المقصور والممدود
    en: al-Uqud fi al-Maqsur wa-l-Mamdud
    translit: al-ʻUqūd fī al-maqṣūr wa-al-mamdūd
  genres:
    - philology
  prominence: 2
  sources:
    - work: kashf
      at: 2/1156
      for:
        - name
        - author
    - work: hadiyya
      at: 1/391
      for:
        - name
        - author
    - work: kahhala
      at: 4/229
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ghurra-fi-sharh-al-luma
  name:
    ar: الغرة في شرح اللمع
    en: al-Ghurra fi Sharh al-Luma
    translit: al-Ghurrah fī sharḥ al-Lumaʻ
  genres:
    - grammar
  prominence: 2
  relations:
    commentary-on:
      - al-luma-ibn-jinni
  sources:
    - work: hadiyya
      at: 1/391
      for:
        - name
        - author
    - work: tdv
      at: ibnud-dehhan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durus-fi-al-nahw
  name:
    ar: الدروس في النحو
    en: al-Durus fi al-Nahw
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/391
      for:
        - author
    - work: tdv
      at: ibnud-dehhan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-risala-al-saidiyya-fi-al-maakhidh-al-kindiyya
  name:
    ar: الرسالة السعيدية في المآخذ الكندية
    en: al-Risala al-Sa'idiyya fi al-Ma'akhidh al-Kindiyya
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/391
      for:
        - name
        - author
    - work: kashf
      at: 1/872
      for:
        - name
        - author
    - work: tdv
      at: ibnud-dehhan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mukhtasar-fi-al-qawafi-said-ibn-al-mubarak-ibn-al-dahhan
  name:
    ar: المختصر في القوافي لسعيد بن المبارك ابن الدهان
    en: al-Mukhtasar fi al-Qawafi li-Sa'id ibn al-Mubarak Ibn al-Dahhan
  genres:
    - prosody
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/391
      for:
        - name
        - author
    - work: kashf
      at: 2/1630
      for:
        - name
        - author
    - work: tdv
      at: ibnud-dehhan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-riyada-fi-al-nukat-al-nahwiyya
  name:
    ar: الرياضة في النكت النحوية
    en: al-Riyada fi al-Nukat al-Nahwiyya
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/391
      for:
        - name
        - author
    - work: kashf
      at: 1/939
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ghunya-fi-al-dad-wa-l-za
  name:
    ar: الغنية في الضاد والظاء
    en: al-Ghunya fi al-Dad wa-l-Za
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/391
      for:
        - name
        - author
    - work: kashf
      at: 2/1212
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nukat-wa-l-isharat-ala-alsinat-al-hayawanat
  name:
    ar: النكت والإشارات على ألسنة الحيوانات
    en: al-Nukat wa-l-Isharat ala Alsinat al-Hayawanat
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/391
      for:
        - author
      says:
        name: النكت والإشارات إلى السنة الحيوانات
    - work: idah
      at: 2/678
      for:
        - author
      says:
        name: النكت والاشارات إلى السنة الحيوانات
  review:
    status: model-labelled
