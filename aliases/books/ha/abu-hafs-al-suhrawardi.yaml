- id: awarif-al-maarif
  name:
    ar: عوارف المعارف
    en: Awarif al-Ma'arif
    translit: ʻAwārif al-maʻārif
  genres:
    - sufism
  prominence: 4
  aliases:
    english-gloss:
      - The Gifts of Gnosis
      - The Benefits of Intimate Knowledge
      - The Gifts of Spiritual Perceptions
  translations:
    - language: de
      title: Die Gaben der Erkenntnisse
    - language: tr
      title: Tasavvufun Esasları
  ids:
    openiti: 0632AbuHafsSuhrawardi.CawarifMacarif
  sources:
    - work: kashf
      at: 2/1177
      for:
        - name
        - author
    - work: hadiyya
      at: 1/786
      for:
        - name
        - author
    - work: kahhala
      at: 7/313
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mashyakhat-al-suhrawardi
  name:
    ar: مشيخة السهروردي
    en: Mashyakhat al-Suhrawardi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26473
      editor: عامر حسن صبري
      publisher: مؤسسة الريان
      year: 1425/2004
  ids:
    openiti: 0632AbuHafsSuhrawardi.Mashyakha
  sources:
    - work: openiti
      at: 0632AbuHafsSuhrawardi.Mashyakha
      for:
        - author
    - work: shamela
      at: "26473"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rahiq-al-makhtum-li-dhawi-al-uqul-wa-al-fuhum
  name:
    ar: الرحيق المختوم لذوي العقول والفهوم
    en: al-Rahiq al-Makhtum li-Dhawi al-Uqul wa-l-Fuhum
    translit: al-Raḥīq al-makhtūm li-dhawī al-ʻuqūl wa-al-fuhūm
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/786
      for:
        - name
        - author
    - work: tdv
      at: suhreverdi-sehabeddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rashf-al-nasaih-al-imaniyya-wa-kashf-al-fadaih-al-yunaniyya
  name:
    ar: رشف النصائح الإيمانية وكشف الفضائح اليونانية
    en: Rashf al-Nasa'ih al-Imaniyya wa-Kashf al-Fada'ih al-Yunaniyya
    translit: Rashf al-naṣāʼiḥ al-īmānīyah wa-kashf al-faḍāʼiḥ al-Yūnānīyah
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 1/905
      for:
        - name
        - author
    - work: hadiyya
      at: 1/786
      for:
        - name
        - author
    - work: tdv
      at: suhreverdi-sehabeddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: alam-al-huda-wa-aqidat-arbab-al-tuqa
  name:
    ar: أعلام الهدى وعقيدة أرباب التقى
    en: A'lam al-Huda wa-Aqidat Arbab al-Tuqa
    translit: Aʻlām al-hudá wa-ʻaqīdat arbāb al-tuqá
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 1/126
      for:
        - name
        - author
    - work: hadiyya
      at: 1/786
      for:
        - name
        - author
    - work: kahhala
      at: 7/313
      for:
        - author
    - work: tdv
      at: suhreverdi-sehabeddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: idalat-al-iyan
  name:
    ar: إدالة العيان على البرهان
    en: Idalat al-Iyan ala al-Burhan
    translit: Idālat al-ʻiyān ʻalá al-burhān
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 1/50
      for:
        - author
    - work: hadiyya
      at: 1/785
      for:
        - author
    - work: tdv
      at: suhreverdi-sehabeddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nughbat-al-bayan
  name:
    ar: نغبة البيان في تفسير القرآن
    en: Nughbat al-Bayan fi Tafsir al-Qur'an
    translit: Nughbat al-bayān fī tafsīr al-Qurʼān
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/786
      for:
        - author
      says:
        name: بغية البيان في تفسير القرآن
    - work: kahhala
      at: 7/313
      for:
        - author
      says:
        name: بغية البيان في تفسير القرآن
  review:
    status: model-labelled

- id: irshad-al-muridin-abu-hafs-al-suhrawardi
  name:
    ar: إرشاد المريدين لأبي حفص السهروردي
    en: Irshad al-Muridin li-Abi Hafs al-Suhrawardi
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/786
      for:
        - name
        - author
    - work: idah
      at: 1/63
      for:
        - name
        - author
  review:
    status: model-labelled
