- id: al-nathr-al-fanni-fi-al-qarn-al-rabi
  name:
    ar: النثر الفني في القرن الرابع
    en: al-Nathr al-Fanni fi al-Qarn al-Rabi
  genres:
    - literature
  prominence: 2
  sources:
    - work: kahhala
      at: 10/9
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-akhlaq-inda-al-ghazali
  name:
    ar: الأخلاق عند الغزالي
    en: al-Akhlaq inda al-Ghazali
    translit: al-Akhlāq ʻinda al-Ghazālī
  genres:
    - philosophy
  prominence: 2
  ids:
    openiti: 1371ZakiMubarak.AkhlaqCindaGhazali
  sources:
    - work: tdv
      at: zeki-mubarek
      for:
        - name
        - author
    - work: openiti
      at: 1371ZakiMubarak.AkhlaqCindaGhazali
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hubb-ibn-abi-rabia-wa-shiruhu
  name:
    ar: حب ابن أبي ربيعة وشعره
    en: Hubb Ibn Abi Rabi'a wa-Shi'ruhu
    translit: Ḥubb Ibn Abī Rabīʻah wa-shiʻruhu
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1371ZakiMubarak.HubbIbnAbiRabicaWaShicruhu
  sources:
    - work: tdv
      at: zeki-mubarek
      for:
        - name
        - author
    - work: openiti
      at: 1371ZakiMubarak.HubbIbnAbiRabicaWaShicruhu
      for:
        - name
        - author
  review:
    status: model-labelled

- id: madami-al-ushshaq
  name:
    ar: مدامع العشاق
    en: Madami al-Ushshaq
    translit: Madāmiʻ al-ʻushshāq
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1371ZakiMubarak.MadamicCushshaq
  sources:
    - work: openiti
      at: 1371ZakiMubarak.MadamicCushshaq
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tasawwuf-al-islami
  name:
    ar: التصوف الإسلامي في الأدب والأخلاق
    en: al-Tasawwuf al-Islami fi al-Adab wa-l-Akhlaq
    translit: al-Taṣawwuf al-Islāmī fī al-adab wa-al-akhlāq
  genres:
    - sufism
    - literature
  prominence: 2
  ids:
    openiti: 1371ZakiMubarak.Tasawwuf
  sources:
    - work: kahhala
      at: 10/9
      for:
        - name
        - author
    - work: tdv
      at: zeki-mubarek
      for:
        - name
        - author
    - work: openiti
      at: 1371ZakiMubarak.Tasawwuf
      for:
        - name
        - author
  review:
    status: model-labelled

- id: layla-al-marida
  name:
    ar: ليلى المريضة في العراق
    en: Layla al-Marida fi al-Iraq
    translit: Laylá al-marīḍah fī al-ʻIrāq
  genres:
    - literature
  prominence: 2
  sources:
    - work: kahhala
      at: 10/9
      for:
        - name
        - author
    - work: tdv
      at: zeki-mubarek
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-badai-li-zaki-mubarak
  name:
    ar: البدائع لزكي مبارك
    en: al-Bada'i li-Zaki Mubarak
    translit: al-Badāʼiʻ li-Zakī Mubārak
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1371ZakiMubarak.Badaic
  sources:
    - work: openiti
      at: 1371ZakiMubarak.Badaic
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-madaih-al-nabawiyya
  name:
    ar: المدائح النبوية في الأدب العربي
    en: al-Mada'ih al-Nabawiyya fi al-Adab al-Arabi
    translit: al-Madāʼiḥ al-nabawīyah fī al-adab al-ʻArabī
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1371ZakiMubarak.MadaihNabawiyya
  sources:
    - work: openiti
      at: 1371ZakiMubarak.MadaihNabawiyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: wahy-baghdad
  name:
    ar: وحي بغداد
    en: Wahy Baghdad
    translit: Waḥy Baghdād
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1371ZakiMubarak.WahyBaghdad
  sources:
    - work: openiti
      at: 1371ZakiMubarak.WahyBaghdad
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muwazana-bayna-al-shuara
  name:
    ar: الموازنة بين الشعراء
    en: al-Muwazana bayna al-Shu'ara
    translit: al-Muwāzanah bayna al-shuʻarāʼ
  genres:
    - literature
  prominence: 2
  sources:
    - work: tdv
      at: zeki-mubarek
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-lugha-wa-l-din-wa-l-taqalid
  name:
    ar: اللغة والدين والتقاليد في حياة الاستقلال
    en: al-Lugha wa-l-Din wa-l-Taqalid fi Hayat al-Istiqlal
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1371ZakiMubarak.LughaDinTaqlid
  sources:
    - work: kahhala
      at: 10/9
      for:
        - name
        - author
    - work: tdv
      at: zeki-mubarek
      for:
        - name
        - author
    - work: openiti
      at: 1371ZakiMubarak.LughaDinTaqlid
      for:
        - name
        - author
  review:
    status: model-labelled
