- id: hadaiq-al-sihr
  name:
    ar: حدائق السحر في دقائق الشعر
    en: Hada'iq al-Sihr
  language: fa
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: kashf
      at: 1/634
      for:
        - name
        - author
    - work: hadiyya
      at: 2/100
      for:
        - author
  review:
    status: model-labelled

- id: fasl-al-khitab-min-kalam-amir-al-muminin-umar-ibn-al-khattab
  name:
    ar: فصل الخطاب من كلام أمير المؤمنين عمر بن الخطاب
    en: Fasl al-Khitab min Kalam Amir al-Mu'minin Umar ibn al-Khattab
    translit: Faṣl al-khiṭāb min kalām Amīr al-Muʼminīn ʻUmar ibn al-Khaṭṭāb
  genres:
    - literature
  prominence: 2
  sources:
    - work: kahhala
      at: 11/229
      for:
        - author
    - work: fihrist
      at: work_11433
      for:
        - name
        - author
  review:
    status: model-labelled

- id: abkar-al-afkar-fi-al-rasail-wa-al-ashar
  name:
    ar: أبكار الأفكار في الرسائل والأشعار
    en: Abkar al-Afkar fi al-Rasa'il wa-l-Ash'ar
    translit: Abkār al-afkār fī al-rasāʼil wa-al-ashʻār
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 1/4
      for:
        - name
        - author
    - work: hadiyya
      at: 2/100
      for:
        - author
      says:
        name: ابكار الابكار في الرسائل والاشعار
  review:
    status: model-labelled
