- id: al-irshad-li-man-ankara-al-mabda-wa-al-nubuwwa-wa-al-maad
  name:
    ar: الإرشاد لمن أنكر المبدأ والنبوة والمعاد
    en: al-Irshad li-man Ankara al-Mabda wa-l-Nubuwwa wa-l-Ma'ad
    translit: al-Irshād li-man ankara al-mabdaʼ wa-al-nubūwah wa-al-maʻād
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/461
      for:
        - name
        - author
    - work: kahhala
      at: 12/284
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durr-al-nadid-fi-ahkam-al-ijtihad-wa-l-taqlid
  name:
    ar: الدر النضيد في أحكام الاجتهاد والتقليد
    en: al-Durr al-Nadid fi Ahkam al-Ijtihad wa-l-Taqlid
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 12/284
      for:
        - name
        - author
    - work: hadiyya
      at: 2/461
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bulugh-al-nayl
  name:
    ar: بلوغ النيل في الكلام على آية وأتموا الصيام إلى الليل
    en: Bulugh al-Nayl fi al-Kalam ala Ayat wa-Atimmu al-Siyam ila al-Layl
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 12/284
      for:
        - name
        - author
    - work: hadiyya
      at: 2/461
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rawd-al-azhar-fi-tarajim-al-al-sayyid-jafar
  name:
    ar: الروض الأزهر في تراجم آل السيد جعفر
    en: al-Rawd al-Azhar fi Tarajim Al al-Sayyid Ja'far
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 12/284
      for:
        - name
        - author
    - work: hadiyya
      at: 2/461
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zahr-al-ruba-fi-hurmat-al-riba
  name:
    ar: زهر الربا في حرمة الربا
    en: Zahr al-Ruba fi Hurmat al-Riba
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 12/284
      for:
        - name
        - author
    - work: hadiyya
      at: 2/461
      for:
        - name
        - author
  review:
    status: model-labelled
