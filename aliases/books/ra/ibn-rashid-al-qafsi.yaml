- id: lubab-al-lubab-li-ibn-rashid-al-qafsi
  name:
    ar: لباب اللباب لابن راشد القفصي
    en: Lubab al-Lubab li-Ibn Rashid al-Qafsi
    translit: Lubāb al-lubāb li-Ibn Rāshid al-Qafṣī
  genres:
    - maliki-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/135
      for:
        - name
        - author
    - work: idah
      at: 2/399
      for:
        - name
        - author
    - work: kahhala
      at: 10/213
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shihab-al-thaqib
  name:
    ar: الشهاب الثاقب في شرح مختصر ابن الحاجب
    en: al-Shihab al-Thaqib fi Sharh Mukhtasar Ibn al-Hajib
    translit: al-Shihāb al-thāqib fī sharḥ Mukhtaṣar Ibn al-Ḥājib
  genres:
    - maliki-fiqh
  prominence: 2
  relations:
    commentary-on:
      - jami-al-ummahat
  sources:
    - work: hadiyya
      at: 2/135
      for:
        - name
        - author
    - work: kahhala
      at: 10/213
      for:
        - name
        - author
    - work: tdv
      at: ibn-rasid
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nazm-al-badi-fi-ikhtisar-al-tafri
  name:
    ar: النظم البديع في اختصار التفريع
    en: al-Nazm al-Badi fi Ikhtisar al-Tafri
    translit: al-Naẓm al-badīʻ fī ikhtiṣār al-Tafrīʻ
  genres:
    - maliki-fiqh
  prominence: 2
  relations:
    abridgement-of:
      - al-tafri-ibn-al-jallab
  sources:
    - work: hadiyya
      at: 2/135
      for:
        - name
        - author
    - work: idah
      at: 2/657
      for:
        - name
        - author
    - work: kahhala
      at: 10/213
      for:
        - name
        - author
    - work: tdv
      at: ibn-rasid
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-martaba-al-saniyya-fi-ilm-al-arabiyya
  name:
    ar: المرتبة السنية في علم العربية
    en: al-Martaba al-Saniyya fi Ilm al-Arabiyya
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 10/213
      for:
        - name
        - author
    - work: hadiyya
      at: 2/135
      for:
        - name
        - author
    - work: idah
      at: 2/464
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-faiq-fi-ilm-al-ahkam-wa-l-wathaiq
  name:
    ar: الفائق في علم الأحكام والوثائق
    en: al-Fa'iq fi Ilm al-Ahkam wa-l-Watha'iq
  genres:
    - maliki-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/135
      for:
        - name
        - author
    - work: idah
      at: 2/154
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mudhhab-fi-dabt-qawaid-al-madhhab
  name:
    ar: المذهب في ضبط قواعد المذهب
    en: al-Mudhhab fi Dabt Qawa'id al-Madhhab
  genres:
    - maliki-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/135
      for:
        - name
        - author
    - work: idah
      at: 2/456
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-martaba-al-ulya-fi-tabir-al-ruya
  name:
    ar: المرتبة العليا في تعبير الرؤيا
    en: al-Martaba al-Ulya fi Ta'bir al-Ru'ya
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/135
      for:
        - name
        - author
    - work: idah
      at: 2/464
      for:
        - name
        - author
  review:
    status: model-labelled
