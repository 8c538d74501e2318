- id: tafsir-surat-al-qadr-li-muslih-al-din-al-lari
  name:
    ar: تفسير سورة القدر لمصلح الدين اللاري
    en: Tafsir Surat al-Qadr li-Muslih al-Din al-Lari
    translit: Tafsīr Sūrat al-Qadr li-Muṣliḥ al-Dīn al-Lārī
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/251
      for:
        - name
        - author
    - work: tdv
      at: lari-muslihuddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mirat-al-adwar-wa-mirqat-al-akhbar
  name:
    ar: مرآة الأدوار ومرقاة الأخبار
    en: Mir'at al-Adwar wa-Mirqat al-Akhbar
    translit: Mirʼāt al-adwār wa-mirqāt al-akhbār
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 2/1646
      for:
        - name
        - author
    - work: hadiyya
      at: 2/251
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: unmudhaj-al-ulum-muslih-al-din-al-lari
  name:
    ar: أنموذج العلوم لمصلح الدين اللاري
    en: Unmudhaj al-Ulum li-Muslih al-Din al-Lari
  genres:
    - compendia
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/251
      for:
        - name
        - author
    - work: tdv
      at: lari-muslihuddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: faraid-al-lari
  name:
    ar: فرائض اللاري
    en: Fara'id al-Lari
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/251
      for:
        - name
        - author
    - work: kashf
      at: 2/1251
      for:
        - name
        - author
  review:
    status: model-labelled
