- id: risalat-al-muawana
  name:
    ar: رسالة المعاونة
    en: Risalat al-Mu'awana
    translit: Risālat al-muʻāwanah
  genres:
    - sufism
    - piety
  prominence: 3
  aliases:
    full-title:
      - رسالة المعاونة والمظاهرة والمؤازرة
    english-title:
      - The Book of Assistance
  sources:
    - work: hadiyya
      at: 1/480
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nasaih-al-diniyya
  name:
    ar: النصائح الدينية والوصايا الإيمانية
    en: al-Nasa'ih al-Diniyya
    translit: al-Naṣāʼiḥ al-dīnīyah wa-al-waṣāyā al-īmānīyah
  genres:
    - piety
  prominence: 3
  aliases:
    short-title:
      - النصائح الدينية
    english-title:
      - Counsels of Religion
    english-gloss:
      - Religious Counsels
  translations:
    - language: id
      title: Nasihat Agama dan Wasiat Iman
  sources:
    - work: idah
      at: 2/649
      for:
        - name
        - author
    - work: hadiyya
      at: 1/480
      for:
        - name
        - author
    - work: kahhala
      at: 6/85
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ratib-al-haddad
  name:
    ar: راتب الحداد
    en: Ratib al-Haddad
    translit: Rātib al-Ḥaddād
  genres:
    - piety
  prominence: 3
  aliases:
    popular-name:
      - الراتب الشهير
  review:
    status: model-labelled

- id: sabil-al-iddikar
  name:
    ar: سبيل الادكار والاعتبار
    en: Sabil al-Iddikar
  genres:
    - piety
  prominence: 2
  aliases:
    short-title:
      - سبيل الادكار
    english-title:
      - The Lives of Man
  sources:
    - work: idah
      at: 2/4
      for:
        - name
        - author
  review:
    status: model-labelled

- id: adab-suluk-al-murid
  name:
    ar: آداب سلوك المريد
    en: Adab Suluk al-Murid
  genres:
    - sufism
  prominence: 2
  review:
    status: model-labelled

- id: al-dawa-al-tamma
  name:
    ar: الدعوة التامة والتذكرة العامة
    en: al-Da'wa-l-Tamma
  genres:
    - piety
  prominence: 2
  sources:
    - work: idah
      at: 1/473
      for:
        - name
        - author
    - work: hadiyya
      at: 1/480
      for:
        - name
        - author
    - work: kahhala
      at: 6/85
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ithaf-al-sail-bi-jawab-al-masail
  name:
    ar: إتحاف السائل بجواب المسائل
    en: Ithaf al-Sa'il bi-Jawab al-Masa'il
    translit: Itḥāf al-sāʼil bi-jawāb al-masāʼil
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/480
      for:
        - author
    - work: idah
      at: 1/19
      for:
        - author
      says:
        name: اتحاف السائل باجوبة المسائل
    - work: kahhala
      at: 6/85
      for:
        - author
      says:
        name: إتحاف السائل بأجوبة المسائل
    - work: tdv
      at: haddad-abdullah-b-alevi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fusul-al-ilmiyya-wa-al-usul-al-hikamiyya
  name:
    ar: الفصول العلمية والأصول الحكمية
    en: al-Fusul al-Ilmiyya wa-l-Usul al-Hikamiyya
    translit: al-Fuṣūl al-ʻilmīyah wa-al-uṣūl al-ḥikamīyah
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/480
      for:
        - author
    - work: tdv
      at: haddad-abdullah-b-alevi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durr-al-manzum-li-dhawi-al-uqul-wa-al-fuhum
  name:
    ar: الدر المنظوم لذوي العقول والفهوم
    en: al-Durr al-Manzum li-Dhawi al-Uqul wa-l-Fuhum
    translit: al-Durr al-manẓūm li-dhawī al-ʻuqūl wa-al-fuhūm
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/480
      for:
        - name
        - author
    - work: kahhala
      at: 6/85
      for:
        - name
        - author
    - work: tdv
      at: haddad-abdullah-b-alevi
      for:
        - name
        - author
  review:
    status: model-labelled
