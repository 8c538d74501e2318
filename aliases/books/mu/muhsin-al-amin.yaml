- id: ayan-al-shia
  name:
    ar: أعيان الشيعة
    en: A'yan al-Shi'a
    translit: Aʻyān al-Shīʻah
  genres:
    - biography
  prominence: 3
  aliases:
    english-gloss:
      - Notables of the Shia
  sources:
    - work: kahhala
      at: 8/183
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rahiq-al-makhtum-fi-al-manthur-wa-al-manzum
  name:
    ar: الرحيق المختوم في المنثور والمنظوم
    en: al-Rahiq al-Makhtum fi al-Manthur wa-l-Manzum
    translit: al-Raḥīq al-makhtūm fī al-manthūr wa-al-manẓūm
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kahhala
      at: 8/183
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maadin-al-jawahir-li-muhsin-al-amin
  name:
    ar: معادن الجواهر لمحسن الأمين
    en: Ma'adin al-Jawahir li-Muhsin al-Amin
    translit: Maʻādin al-jawāhir li-Muḥsin al-Amīn
  genres:
    - compendia
  prominence: 2
  sources:
    - work: tdv
      at: muhsin-el-emin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: iqna-al-laim-ala-iqamat-al-maatim
  name:
    ar: إقناع اللائم على إقامة المآتم
    en: Iqna al-La'im ala Iqamat al-Ma'atim
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 8/183
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashifat-al-qina-an-ahkam-al-rada
  name:
    ar: كاشفة القناع عن أحكام الرضاع
    en: Kashifat al-Qina an Ahkam al-Rada
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 8/183
      for:
        - name
        - author
  review:
    status: model-labelled
