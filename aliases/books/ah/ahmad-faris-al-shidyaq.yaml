- id: al-saq-ala-al-saq
  name:
    ar: الساق على الساق في ما هو الفارياق
    en: al-Saq ala al-Saq
    translit: al-Sāq ʻalá al-sāq fī mā huwa al-Fāryāq
  genres:
    - literature
  prominence: 3
  aliases:
    short-title:
      - الساق على الساق
    english-title:
      - Leg over Leg
  translations:
    - language: fr
      title: La Jambe sur la jambe
  editions:
    - shamela: 9693
  ids:
    openiti: 1304AhmadFarisShidyaq.SaqCalaSaq
  sources:
    - work: hadiyya
      at: 1/191
      for:
        - author
    - work: kahhala
      at: 2/41
      for:
        - author
    - work: zirikli
      at: الشدياق
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jasus-ala-al-qamus
  name:
    ar: الجاسوس على القاموس
    en: al-Jasus ala al-Qamus
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 3742
  relations:
    study-of:
      - al-qamus-al-muhit
  ids:
    openiti: 1304AhmadFarisShidyaq.JasusCalaQamus
  sources:
    - work: idah
      at: 1/349
      for:
        - name
        - author
    - work: hadiyya
      at: 1/191
      for:
        - name
        - author
    - work: kahhala
      at: 2/41
      for:
        - name
        - author
    - work: zirikli
      at: الشدياق
      for:
        - name
        - author
    - work: fihrist
      at: work_2630
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sirr-al-layal
  name:
    ar: سر الليال في القلب والإبدال
    en: Sirr al-Layal fi al-Qalb wa-l-Ibdal
    translit: Sirr al-layāl fī al-qalb wa-al-ibdāl
  genres:
    - philology
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/191
      for:
        - name
        - author
    - work: idah
      at: 2/11
      for:
        - name
        - author
    - work: kahhala
      at: 2/41
      for:
        - name
        - author
    - work: fihrist
      at: work_2631
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghunyat-al-talib-wa-munyat-al-raghib
  name:
    ar: غنية الطالب ومنية الراغب
    en: Ghunyat al-Talib wa-Munyat al-Raghib
    translit: Ghunyat al-ṭālib wa-munyat al-rāghib
  genres:
    - grammar
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/191
      for:
        - name
        - author
    - work: idah
      at: 2/149
      for:
        - name
        - author
    - work: zirikli
      at: الشدياق
      for:
        - author
      says:
        name: غنية الطالب
  review:
    status: model-labelled

- id: kanz-al-raghaib
  name:
    ar: كنز الرغائب في منتخبات الجوائب
    en: Kanz al-Ragha'ib fi Muntakhabat al-Jawa'ib
    translit: Kanz al-raghāʼib fī muntakhabāt al-Jawāʼib
  genres:
    - literature
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/191
      for:
        - name
        - author
    - work: idah
      at: 2/385
      for:
        - name
        - author
    - work: zirikli
      at: الشدياق
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-lafif-fi-kull-mana-tarif
  name:
    ar: اللفيف في كل معنى طريف
    en: al-Lafif fi Kull Ma'na Tarif
    translit: al-Lafīf fī kull maʻná ṭarīf
  genres:
    - literature
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/191
      for:
        - author
    - work: idah
      at: 2/407
      for:
        - author
    - work: zirikli
      at: الشدياق
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-mukhabba
  name:
    ar: كشف المخبا عن فنون أوروبا
    en: Kashf al-Mukhabba an Funun Urubba
    translit: Kashf al-mukhabbā ʻan funūn Ūrubbā
  genres:
    - geography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/191
      for:
        - name
        - author
    - work: idah
      at: 2/367
      for:
        - name
        - author
    - work: zirikli
      at: الشدياق
      for:
        - author
  review:
    status: model-labelled

- id: al-wasita-fi-marifat-ahwal-malita
  name:
    ar: الواسطة في معرفة أحوال مالطة
    en: al-Wasita fi Ma'rifat Ahwal Malita
    translit: al-Wāsiṭah fī maʻrifat aḥwāl Māliṭah
  genres:
    - geography
  prominence: 2
  sources:
    - work: kahhala
      at: 2/41
      for:
        - author
      says:
        name: الواسطة في أحوال مالطة
    - work: zirikli
      at: الشدياق
      for:
        - author
      says:
        name: الواسطة في أحوال مالطة
  review:
    status: model-labelled

- id: al-mirat-fi-aks-al-tawrat
  name:
    ar: المرآة في عكس التوراة
    en: al-Mir'at fi Aks al-Tawrat
    translit: al-Mirʼāh fī ʻaks al-Tawrāh
  genres:
    - sects
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/191
      for:
        - name
        - author
    - work: idah
      at: 2/461
      for:
        - name
        - author
    - work: fihrist
      at: work_9711
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bakura-al-shahiyya
  name:
    ar: الباكورة الشهية في نحو اللغة الإنكليزية
    en: al-Bakura al-Shahiyya fi Nahw al-Lugha al-Inkiliziyya
    translit: al-Bākūrah al-shahīyah fī naḥw al-lughah al-Inkilīzīyah
  genres:
    - grammar
  prominence: 2
  sources:
    - work: zirikli
      at: الشدياق
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sanad-al-rawi
  name:
    ar: سند الراوي في الصرف الفرنساوي
    en: Sanad al-Rawi fi al-Sarf al-Faransawi
    translit: Sanad al-rāwī fī al-ṣarf al-Faransāwī
  genres:
    - grammar
  prominence: 2
  sources:
    - work: zirikli
      at: الشدياق
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muntaha-al-ajab-fi-khasais-lughat-al-arab
  name:
    ar: منتهى العجب في خصائص لغة العرب
    en: Muntaha al-Ajab fi Khasa'is Lughat al-Arab
  genres:
    - philology
  prominence: 1
  sources:
    - work: kahhala
      at: 2/41
      for:
        - name
        - author
  review:
    status: model-labelled
