- id: mujam-al-shuara
  name:
    ar: معجم الشعراء
    en: Mu'jam al-Shu'ara
  genres:
    - biography
    - poetry
  prominence: 2
  editions:
    - shamela: 26552
      editor: ف . كرنكو
      publisher: مكتبة القدسي
      year: 1402/1982
  ids:
    openiti: 0384IbnCimranMarzubani.MucjamShucara
  sources:
    - work: kashf
      at: 2/1734
      for:
        - name
        - author
    - work: zirikli
      at: المرزباني
      for:
        - name
        - author
    - work: fihrist
      at: work_10026
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muwashshah-al-marzubani
  name:
    ar: الموشح في مآخذ العلماء على الشعراء
    en: al-Muwashshah
  genres:
    - literature
    - rhetoric
  prominence: 2
  aliases:
    short-title:
      - الموشح
  editions:
    - shamela: 9427
  ids:
    openiti: 0384IbnCimranMarzubani.Muwashshah
  sources:
    - work: hadiyya
      at: 2/54
      for:
        - author
    - work: zirikli
      at: المرزباني
      for:
        - author
    - work: fihrist
      at: work_7750
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ashar-al-nisa
  name:
    ar: أشعار النساء
    en: Ash'ar al-Nisa
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 8189
      editor: سامي مكي العاني وهلال ناجي
      publisher: دار عالم الكتب للطباعة والنشر
      year: 1415/1995
      volumes: 1
  ids:
    openiti: 0384IbnCimranMarzubani.AshcarNisa
  sources:
    - work: hadiyya
      at: 2/54
      for:
        - name
        - author
    - work: zirikli
      at: المرزباني
      for:
        - name
        - author
  review:
    status: model-labelled

- id: akhbar-al-sayyid-al-himyari
  name:
    ar: أخبار السيد الحميري
    en: Akhbar al-Sayyid al-Himyari
    translit: Akhbār al-Sayyid al-Ḥimyarī
  genres:
    - biography
  prominence: 2
  ids:
    openiti: 0384IbnCimranMarzubani.AkhbarSayyidHimyari
  sources:
    - work: zirikli
      at: المرزباني
      for:
        - name
        - author
    - work: tdv
      at: merzubani
      for:
        - name
        - author
    - work: openiti
      at: 0384IbnCimranMarzubani.AkhbarSayyidHimyari
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muqtabas-fi-akhbar-al-nahwiyyin
  name:
    ar: المقتبس في أخبار النحويين
    en: al-Muqtabas fi Akhbar al-Nahwiyyin
    translit: al-Muqtabas fī akhbār al-naḥwīyīn
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/54
      for:
        - name
        - author
    - work: tdv
      at: merzubani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-awail-al-marzubani
  name:
    ar: الأوائل للمرزباني
    en: al-Awa'il li-l-Marzubani
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 11/97
      for:
        - name
        - author
    - work: hadiyya
      at: 2/54
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shabab-wa-l-shayb-al-marzubani
  name:
    ar: الشباب والشيب للمرزباني
    en: al-Shabab wa-l-Shayb li-l-Marzubani
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 11/97
      for:
        - name
        - author
    - work: hadiyya
      at: 2/54
      for:
        - author
      says:
        name: كتاب الشباب
  review:
    status: model-labelled

- id: al-madih-fi-al-walaim-wa-l-daawat
  name:
    ar: المديح في الولائم والدعوات
    en: al-Madih fi al-Wala'im wa-l-Da'awat
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 11/97
      for:
        - name
        - author
    - work: hadiyya
      at: 2/54
      for:
        - name
        - author
  review:
    status: model-labelled
