- id: majma-al-bahrayn-al-yaziji
  name:
    ar: مجمع البحرين
    en: Majma al-Bahrayn
  genres:
    - literature
  prominence: 2
  aliases:
    popular-name:
      - مقامات اليازجي
  editions:
    - shamela: 189
      publisher: المطبعة الأدبية
      place: بيروت
      year: 1302/1885
      volumes: 1
  ids:
    openiti: 1287NasifNasraniYaziji.MajmacBahrayn
  sources:
    - work: hadiyya
      at: 2/488
      for:
        - name
        - author
    - work: kahhala
      at: 13/73
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nar-al-qira
  name:
    ar: نار القرى في شرح جوف الفرا
    en: Nar al-Qira fi Sharh Jawf al-Fara
    translit: Nār al-qirá fī sharḥ Jawf al-farā
  genres:
    - grammar
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/488
      for:
        - name
        - author
    - work: idah
      at: 2/614
      for:
        - name
        - author
    - work: tdv
      at: yazici-nasif-b-abdullah
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jawhar-al-fard-fi-usul-al-sarf-wa-al-nahw
  name:
    ar: الجوهر الفرد في أصول الصرف والنحو
    en: al-Jawhar al-Fard fi Usul al-Sarf wa-l-Nahw
    translit: al-Jawhar al-fard fī uṣūl al-ṣarf wa-al-naḥw
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kahhala
      at: 13/73
      for:
        - name
        - author
    - work: tdv
      at: yazici-nasif-b-abdullah
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jumana-fi-sharh-al-khizana
  name:
    ar: الجمانة في شرح الخزانة
    en: al-Jumana fi Sharh al-Khizana
    translit: al-Jumānah fī sharḥ al-Khizānah
  genres:
    - grammar
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/488
      for:
        - author
    - work: tdv
      at: yazici-nasif-b-abdullah
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nuqtat-al-daira
  name:
    ar: نقطة الدائرة
    en: Nuqtat al-Da'ira
    translit: Nuqṭat al-dāʼirah
  genres:
    - prosody
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/488
      for:
        - name
        - author
    - work: idah
      at: 2/675
      for:
        - name
        - author
    - work: kahhala
      at: 13/73
      for:
        - name
        - author
  review:
    status: model-labelled

- id: thalith-al-qamarayn
  name:
    ar: ثالث القمرين
    en: Thalith al-Qamarayn
    translit: Thālith al-qamarayn
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/488
      for:
        - name
        - author
    - work: idah
      at: 1/344
      for:
        - name
        - author
    - work: kahhala
      at: 13/73
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fakihat-al-nudama
  name:
    ar: فاكهة الندماء
    en: Fakihat al-Nudama
    translit: Fākihat al-nudamāʼ
  genres:
    - poetry
  prominence: 2
  ids:
    openiti: 1287NasifNasraniYaziji.FakihatNudama
  sources:
    - work: openiti
      at: 1287NasifNasraniYaziji.FakihatNudama
      for:
        - name
        - author
  review:
    status: model-labelled

- id: majmu-al-adab-fi-funun-al-arab
  name:
    ar: مجموع الأدب في فنون العرب
    en: Majmu al-Adab fi Funun al-Arab
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: kahhala
      at: 13/73
      for:
        - name
        - author
    - work: hadiyya
      at: 2/488
      for:
        - name
        - author
    - work: idah
      at: 2/436
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-arf-al-tayyib-fi-sharh-diwan-abi-al-tayyib
  name:
    ar: العرف الطيب في شرح ديوان أبي الطيب
    en: al-Arf al-Tayyib fi Sharh Diwan Abi al-Tayyib
  genres:
    - poetry
  prominence: 2
  relations:
    commentary-on:
      - diwan-al-mutanabbi
  sources:
    - work: hadiyya
      at: 2/488
      for:
        - name
        - author
    - work: idah
      at: 2/98
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qutb-al-sinaa-fi-usul-al-mantiq
  name:
    ar: قطب الصناعة في أصول المنطق
    en: Qutb al-Sina'a fi Usul al-Mantiq
  genres:
    - logic
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/488
      for:
        - name
        - author
    - work: idah
      at: 2/234
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-lamia-fi-sharh-al-jamia
  name:
    ar: اللامعة في شرح الجامعة
    en: al-Lami'a fi Sharh al-Jami'a
  genres:
    - prosody
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/488
      for:
        - name
        - author
    - work: idah
      at: 2/397
      for:
        - name
        - author
  review:
    status: model-labelled
