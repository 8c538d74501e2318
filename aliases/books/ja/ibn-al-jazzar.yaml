- id: zad-al-musafir-wa-qut-al-hadir
  name:
    ar: زاد المسافر وقوت الحاضر
    en: Zad al-Musafir wa-Qut al-Hadir
  genres:
    - medicine
  prominence: 2
  aliases:
    english-gloss:
      - Viaticum
  sources:
    - work: hadiyya
      at: 1/70
      for:
        - name
        - author
  review:
    status: model-labelled

- id: siyasat-al-sibyan
  name:
    ar: سياسة الصبيان وتدبيرهم
    en: Siyasat al-Sibyan
  genres:
    - medicine
  prominence: 2
  review:
    status: model-labelled

- id: al-itimad-fi-al-adwiya-al-mufrada
  name:
    ar: الاعتماد في الأدوية المفردة
    en: al-I'timad fi al-Adwiya al-Mufrada
    translit: al-Iʻtimād fī al-adwiyah al-mufradah
  genres:
    - medicine
  prominence: 2
  sources:
    - work: kashf
      at: 1/120
      for:
        - name
        - author
    - work: hadiyya
      at: 1/70
      for:
        - name
        - author
    - work: kahhala
      at: 1/137
      for:
        - name
        - author
    - work: tdv
      at: ibnul-cezzar-ebu-cafer
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tarif-bi-sahih-al-tarikh
  name:
    ar: التعريف بصحيح التاريخ
    en: al-Ta'rif bi-Sahih al-Tarikh
    translit: al-Taʻrīf bi-ṣaḥīḥ al-tārīkh
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 1/420
      for:
        - name
        - author
    - work: hadiyya
      at: 1/70
      for:
        - name
        - author
    - work: tdv
      at: ibnul-cezzar-ebu-cafer
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bughya-fi-al-adwiya-al-murakkaba
  name:
    ar: البغية في الأدوية المركبة
    en: al-Bughya fi al-Adwiya al-Murakkaba
    translit: al-Bughyah fī al-adwiyah al-murakkabah
  genres:
    - medicine
  prominence: 2
  sources:
    - work: kashf
      at: 1/251
      for:
        - name
        - author
    - work: hadiyya
      at: 1/70
      for:
        - name
        - author
    - work: kahhala
      at: 1/137
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ajaib-al-buldan-li-ibn-al-jazzar
  name:
    ar: عجائب البلدان لابن الجزار
    en: Aja'ib al-Buldan li-Ibn al-Jazzar
    translit: ʻAjāʼib al-buldān li-Ibn al-Jazzār
  genres:
    - geography
  prominence: 1
  sources:
    - work: kashf
      at: 2/1126
      for:
        - name
        - author
    - work: hadiyya
      at: 1/70
      for:
        - name
        - author
    - work: idah
      at: 2/93
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-farq-bayna-al-ilal-allati-tashtabihu-asbabuha-wa-takhtalifu-araduha
  name:
    ar: الفرق بين العلل التي تشتبه أسبابها وتختلف أعراضها
    en: al-Farq bayna al-Ilal Allati Tashtabihu Asbabuha wa-Takhtalifu A'raduha
    translit: al-Farq bayna al-ʻilal allatī tashtabihu asbābuhā wa-takhtalifu aʻrāḍuhā
  genres:
    - medicine
  prominence: 2
  sources:
    - work: kashf
      at: 2/1256
      for:
        - name
        - author
    - work: hadiyya
      at: 1/70
      for:
        - author
  review:
    status: model-labelled

- id: akhbar-al-dawla-li-ibn-al-jazzar
  name:
    ar: أخبار الدولة لابن الجزار
    en: Akhbar al-Dawla li-Ibn al-Jazzar
    translit: Akhbār al-dawlah li-Ibn al-Jazzār
  genres:
    - history
  prominence: 1
  sources:
    - work: kashf
      at: 1/27
      for:
        - name
        - author
    - work: hadiyya
      at: 1/70
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bulgha-fi-hifz-al-sihha
  name:
    ar: البلغة في حفظ الصحة
    en: al-Bulgha fi Hifz al-Sihha
    translit: al-Bulghah fī ḥifẓ al-ṣiḥḥah
  genres:
    - medicine
  prominence: 2
  sources:
    - work: kashf
      at: 1/253
      for:
        - name
        - author
    - work: hadiyya
      at: 1/70
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-udda-li-tul-al-mudda
  name:
    ar: العدة لطول المدة
    en: al-Udda li-Tul al-Mudda
    translit: al-ʻUddah li-ṭūl al-muddah
  genres:
    - medicine
  prominence: 2
  sources:
    - work: kashf
      at: 2/1171
      for:
        - name
        - author
    - work: hadiyya
      at: 1/70
      for:
        - name
        - author
  review:
    status: model-labelled
