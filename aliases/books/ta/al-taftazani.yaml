- id: sharh-al-aqaid-al-nasafiyya
  name:
    ar: شرح العقائد النسفية
    en: Sharh al-Aqa'id al-Nasafiyya
    translit: Sharḥ al-ʻAqāʼid al-Nasafīyah
  genres:
    - creed
  prominence: 4
  aliases:
    short-title:
      - شرح العقائد
    english-title:
      - A Commentary on the Creed of Islam
    english-gloss:
      - Commentary on the Creed of al-Nasafi
  translations:
    - language: tr
      title: Kelâm İlmi ve İslâm Akâidi
  relations:
    commentary-on:
      - al-aqaid-al-nasafiyya
  sources:
    - work: hadiyya
      at: 2/430
      for:
        - name
        - author
    - work: zirikli
      at: السعد التفتازاني
      for:
        - name
        - author
    - work: fihrist
      at: work_316
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-maqasid
  name:
    ar: شرح المقاصد
    en: Sharh al-Maqasid
    translit: Sharḥ al-Maqāṣid
  genres:
    - creed
  prominence: 3
  aliases:
    full-title:
      - شرح المقاصد في علم الكلام
  relations:
    commentary-on:
      - maqasid-al-talibin
  ids:
    openiti: 0792IbnCumarTaftazani.SharhMaqasid
  sources:
    - work: openiti
      at: 0792IbnCumarTaftazani.SharhMaqasid
      for:
        - author
  review:
    status: model-labelled

- id: al-talwih
  name:
    ar: التلويح على التوضيح
    en: al-Talwih ala al-Tawdih
    translit: al-Talwīḥ ʻalá al-Tawḍīḥ
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - التلويح
    full-title:
      - التلويح إلى كشف حقائق التنقيح
    popular-name:
      - شرح التلويح على التوضيح
  editions:
    - shamela: 9508
      publisher: مكتبة محمد علي صبيح
      year: 1377/1957
      volumes: 2
  relations:
    gloss-on:
      - al-tawdih-sadr-al-sharia
  ids:
    openiti: 0792IbnCumarTaftazani.TalwihCalaTawdih
  sources:
    - work: hadiyya
      at: 2/430
      for:
        - author
    - work: fihrist
      at: work_20311
      for:
        - author
  review:
    status: model-labelled

- id: mukhtasar-al-maani
  name:
    ar: مختصر المعاني
    en: Mukhtasar al-Ma'ani
    translit: Mukhtaṣar al-maʻānī
  genres:
    - rhetoric
  prominence: 3
  aliases:
    popular-name:
      - مختصر السعد
  relations:
    commentary-on:
      - talkhis-al-miftah
  ids:
    openiti: 0792IbnCumarTaftazani.MukhtasarMacani
  note: "Shamela has no separate copy, but has a gloss on it: Hashiyat al-Dasuqi ala Mukhtasar al-Ma'ani."
  sources:
    - work: hadiyya
      at: 2/430
      for:
        - author
    - work: fihrist
      at: work_1798
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mutawwal
  name:
    ar: المطول
    en: al-Mutawwal
    translit: al-Muṭawwal
  genres:
    - rhetoric
  prominence: 3
  aliases:
    full-title:
      - المطول شرح تلخيص المفتاح
  relations:
    commentary-on:
      - talkhis-al-miftah
  sources:
    - work: hadiyya
      at: 2/430
      for:
        - name
        - author
    - work: zirikli
      at: السعد التفتازاني
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahdhib-al-mantiq
  name:
    ar: تهذيب المنطق والكلام
    en: Tahdhib al-Mantiq wa-l-Kalam
    translit: Tahdhīb al-manṭiq wa-al-kalām
  genres:
    - logic
    - creed
  prominence: 3
  aliases:
    short-title:
      - تهذيب المنطق
  sources:
    - work: kashf
      at: 1/516
      for:
        - author
    - work: hadiyya
      at: 2/430
      for:
        - name
        - author
    - work: kahhala
      at: 12/228
      for:
        - author
    - work: zirikli
      at: السعد التفتازاني
      for:
        - author
  review:
    status: model-labelled

- id: sharh-tasrif-al-izzi-li-al-taftazani
  name:
    ar: شرح تصريف العزي للتفتازاني
    en: Sharh Tasrif al-Izzi li-l-Taftazani
    translit: Sharḥ Taṣrīf al-ʻIzzī lil-Taftāzānī
  genres:
    - grammar
  prominence: 2
  aliases:
    popular-name:
      - شرح تصريف الزنجاني
  relations:
    commentary-on:
      - tasrif-al-izzi
  sources:
    - work: hadiyya
      at: 2/430
      for:
        - name
        - author
    - work: zirikli
      at: السعد التفتازاني
      for:
        - name
        - author
    - work: fihrist
      at: work_3015
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irshad-al-hadi
  name:
    ar: إرشاد الهادي
    en: Irshad al-Hadi
    translit: Irshād al-hādī
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 1/67
      for:
        - name
        - author
    - work: hadiyya
      at: 2/430
      for:
        - name
        - author
    - work: zirikli
      at: السعد التفتازاني
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maqasid-al-talibin
  name:
    ar: مقاصد الطالبين في علم أصول الدين
    en: Maqasid al-Talibin fi Ilm Usul al-Din
    translit: Maqāṣid al-ṭālibīn fī ʻilm uṣūl al-dīn
  genres:
    - creed
  prominence: 2
  aliases:
    short-title:
      - المقاصد في علم الكلام
  sources:
    - work: hadiyya
      at: 2/430
      for:
        - name
        - author
    - work: kahhala
      at: 12/228
      for:
        - name
        - author
    - work: zirikli
      at: السعد التفتازاني
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-niam-al-sawabigh
  name:
    ar: النعم السوابغ في شرح الكلم النوابغ
    en: al-Ni'am al-Sawabigh fi Sharh al-Kalim al-Nawabigh
    translit: al-Niʻam al-sawābigh fī sharḥ al-Kalim al-nawābigh
  genres:
    - literature
  prominence: 2
  relations:
    commentary-on:
      - al-kalim-al-nawabigh
  sources:
    - work: hadiyya
      at: 2/430
      for:
        - author
      says:
        name: نعم السوابغ في شرح النوابغ للزمخشري
    - work: zirikli
      at: السعد التفتازاني
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hashiya-ala-al-kashshaf-li-al-taftazani
  name:
    ar: حاشية على الكشاف للتفتازاني
    en: Hashiya ala al-Kashshaf li-l-Taftazani
    translit: Ḥāshiyah ʻalá al-Kashshāf lil-Taftāzānī
  genres:
    - tafsir
  prominence: 2
  relations:
    gloss-on:
      - al-kashshaf
  sources:
    - work: hadiyya
      at: 2/430
      for:
        - name
        - author
    - work: kahhala
      at: 12/228
      for:
        - name
        - author
    - work: zirikli
      at: السعد التفتازاني
      for:
        - author
      says:
        name: حاشية الكشاف
  review:
    status: model-labelled

- id: sharh-al-shamsiyya-li-al-taftazani
  name:
    ar: شرح الشمسية للتفتازاني
    en: Sharh al-Shamsiyya li-l-Taftazani
    translit: Sharḥ al-Shamsīyah lil-Taftāzānī
  genres:
    - logic
  prominence: 2
  relations:
    commentary-on:
      - al-risala-al-shamsiyya
  sources:
    - work: hadiyya
      at: 2/430
      for:
        - name
        - author
    - work: zirikli
      at: السعد التفتازاني
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hashiya-ala-sharh-al-adud-ala-mukhtasar-ibn-al-hajib-li-al-taftazani
  name:
    ar: حاشية على شرح العضد على مختصر ابن الحاجب للتفتازاني
    en: Hashiya ala Sharh al-Adud ala Mukhtasar Ibn al-Hajib li-l-Taftazani
    translit: Ḥāshiyah ʻalá Sharḥ al-ʻAḍud ʻalá Mukhtaṣar Ibn al-Ḥājib lil-Taftāzānī
  genres:
    - usul-al-fiqh
  prominence: 2
  relations:
    gloss-on:
      - sharh-al-adud
  sources:
    - work: zirikli
      at: السعد التفتازاني
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fatawa-al-hanafiyya-al-taftazani
  name:
    ar: الفتاوى الحنفية للتفتازاني
    en: al-Fatawa al-Hanafiyya li-l-Taftazani
  genres:
    - fatwas
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/430
      for:
        - name
        - author
    - work: kashf
      at: 2/1222
      for:
        - name
        - author
  review:
    status: model-labelled

- id: miftah-al-fiqh-al-taftazani
  name:
    ar: مفتاح الفقه للتفتازاني
    en: Miftah al-Fiqh li-l-Taftazani
  genres:
    - fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/430
      for:
        - name
        - author
    - work: kashf
      at: 2/1769
      for:
        - name
        - author
  review:
    status: model-labelled
