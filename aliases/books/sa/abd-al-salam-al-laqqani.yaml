- id: fath-al-majid-li-kifayat-al-murid
  name:
    ar: فتح المجيد لكفاية المريد
    en: Fath al-Majid li-Kifayat al-Murid
    translit: Fatḥ al-Majīd li-Kifāyat al-murīd
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/571
      for:
        - name
        - author
    - work: idah
      at: 2/172
      for:
        - name
        - author
    - work: tdv
      at: lekani-abdusselam-b-ibrahim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ithaf-al-murid
  name:
    ar: إتحاف المريد بشرح جوهرة التوحيد
    en: Ithaf al-Murid bi-Sharh Jawharat al-Tawhid
    translit: Itḥāf al-murīd bi-sharḥ Jawharat al-tawḥīd
  genres:
    - creed
  prominence: 2
  relations:
    commentary-on:
      - jawharat-al-tawhid
  sources:
    - work: hadiyya
      at: 1/571
      for:
        - author
    - work: kahhala
      at: 5/222
      for:
        - name
        - author
    - work: tdv
      at: lekani-abdusselam-b-ibrahim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ibtisam-al-azhar
  name:
    ar: ابتسام الأزهار من رياض الأخبار في ربيع الأبرار بمولد الحبيب المختار
    en: Ibtisam al-Azhar min Riyad al-Akhbar fi Rabi al-Abrar bi-Mawlid al-Habib al-Mukhtar
  genres:
    - sira
  prominence: 1
  sources:
    - work: kahhala
      at: 5/222
      for:
        - name
        - author
    - work: hadiyya
      at: 1/571
      for:
        - name
        - author
    - work: tdv
      at: lekani-abdusselam-b-ibrahim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-zahr-al-manthur-ala-sharh-al-sudur
  name:
    ar: الزهر المنثور على شرح الصدور
    en: al-Zahr al-Manthur ala Sharh al-Sudur
  genres:
    - piety
  prominence: 1
  relations:
    commentary-on:
      - sharh-al-sudur-al-suyuti
  sources:
    - work: fihrist
      at: work_1746
      for:
        - name
        - author
    - work: tdv
      at: lekani-abdusselam-b-ibrahim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-siraj-al-wahhaj-bi-sharh-qissatay-al-isra-wa-l-miraj
  name:
    ar: السراج الوهاج بشرح قصتي الإسراء والمعراج
    en: al-Siraj al-Wahhaj bi-Sharh Qissatay al-Isra wa-l-Mi'raj
  genres:
    - sira
  prominence: 1
  sources:
    - work: kahhala
      at: 5/222
      for:
        - name
        - author
    - work: hadiyya
      at: 1/571
      for:
        - name
        - author
    - work: idah
      at: 2/8
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irshad-al-murid-li-jawharat-al-tawhid
  name:
    ar: إرشاد المريد لجوهرة التوحيد
    en: Irshad al-Murid li-Jawharat al-Tawhid
  genres:
    - creed
  prominence: 1
  relations:
    commentary-on:
      - jawharat-al-tawhid
  sources:
    - work: hadiyya
      at: 1/571
      for:
        - name
        - author
    - work: tdv
      at: lekani-abdusselam-b-ibrahim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarwih-al-fuad-bi-mawlid-khayr-al-ibad
  name:
    ar: ترويح الفؤاد بمولد خير العباد
    en: Tarwih al-Fu'ad bi-Mawlid Khayr al-Ibad
  genres:
    - sira
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/571
      for:
        - author
    - work: idah
      at: 1/284
      for:
        - name
        - author
  review:
    status: model-labelled
