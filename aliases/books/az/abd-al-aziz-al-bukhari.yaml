- id: kashf-al-asrar-al-bukhari
  name:
    ar: كشف الأسرار عن أصول فخر الإسلام البزدوي
    en: Kashf al-Asrar
    translit: Kashf al-asrār ʻan uṣūl Fakhr al-Islām al-Bazdawī
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - كشف الأسرار
    popular-name:
      - كشف الأسرار شرح أصول البزدوي
  editions:
    - shamela: 9062
      publisher: شركة الصحافة العثمانية
      place: إسطنبول
      year: 1308/1890
      volumes: 4
  relations:
    commentary-on:
      - usul-al-bazdawi
  ids:
    openiti: 0730IbnAhmadCalaDinBukhari.KashfAsrar
  sources:
    - work: hadiyya
      at: 1/581
      for:
        - author
    - work: kahhala
      at: 5/242
      for:
        - author
  review:
    status: model-labelled

- id: kitab-al-afniya-li-abd-al-aziz-al-bukhari
  name:
    ar: كتاب الأفنية لعبد العزيز البخاري
    en: Kitab al-Afniya li-Abd al-Aziz al-Bukhari
    translit: Kitāb al-Afniyah li-ʻAbd al-ʻAzīz al-Bukhārī
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 2/1395
      for:
        - name
        - author
    - work: hadiyya
      at: 1/581
      for:
        - name
        - author
    - work: kahhala
      at: 5/242
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tahqiq-fi-sharh-al-muntakhab
  name:
    ar: التحقيق في شرح المنتخب
    en: al-Tahqiq fi Sharh al-Muntakhab
    translit: al-Taḥqīq fī sharḥ al-Muntakhab
  genres:
    - usul-al-fiqh
  prominence: 2
  relations:
    commentary-on:
      - al-muntakhab-al-husami
  sources:
    - work: hadiyya
      at: 1/581
      for:
        - name
        - author
    - work: kahhala
      at: 5/242
      for:
        - name
        - author
  review:
    status: model-labelled
