- id: al-hadaiq-al-nadira
  name:
    ar: الحدائق الناضرة في أحكام العترة الطاهرة
    en: al-Hada'iq al-Nadira
    translit: al-Ḥadāʼiq al-nāḍirah fī aḥkām al-ʻitrah al-ṭāhirah
  genres:
    - jafari-fiqh
  prominence: 3
  aliases:
    short-title:
      - الحدائق الناضرة
  ids:
    openiti: 1186YusufBahraniMuhaqqiq.HadaiqNadira
  sources:
    - work: hadiyya
      at: 2/569
      for:
        - author
    - work: kahhala
      at: 13/268
      for:
        - author
  review:
    status: model-labelled

- id: luluat-al-bahrayn
  name:
    ar: لؤلؤة البحرين
    en: Lu'lu'at al-Bahrayn
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/569
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nafahat-al-malakutiyya
  name:
    ar: النفحات الملكوتية في الرد على الصوفية
    en: al-Nafahat al-Malakutiyya fi al-Radd ala al-Sufiyya
    translit: al-Nafaḥāt al-malakūtīyah fī al-radd ʻalá al-Ṣūfīyah
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/569
      for:
        - name
        - author
    - work: idah
      at: 2/666
      for:
        - name
        - author
    - work: tdv
      at: ibn-usfur-el-bahrani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: anis-al-musafir-wa-jalis-al-khawatir
  name:
    ar: أنيس المسافر وجليس الخواطر
    en: Anis al-Musafir wa-Jalis al-Khawatir
    translit: Anīs al-musāfir wa-jalīs al-khawāṭir
  genres:
    - literature
  prominence: 2
  aliases:
    popular-name:
      - كشكول البحراني
  sources:
    - work: kahhala
      at: 13/268
      for:
        - name
        - author
    - work: tdv
      at: ibn-usfur-el-bahrani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: iqd-al-jawahir-al-nuraniyya
  name:
    ar: عقد الجواهر النورانية في أجوبة المسائل البحرانية
    en: Iqd al-Jawahir al-Nuraniyya fi Ajwibat al-Masa'il al-Bahraniyya
    translit: ʻIqd al-jawāhir al-nūrānīyah fī ajwibat al-masāʼil al-Baḥrānīyah
  genres:
    - fatwas
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/569
      for:
        - name
        - author
    - work: tdv
      at: ibn-usfur-el-bahrani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ilam-al-qasidin
  name:
    ar: إعلام القاصدين إلى مناهج أصول الدين
    en: I'lam al-Qasidin ila Manahij Usul al-Din
    translit: Iʻlām al-qāṣidīn ilá manāhij uṣūl al-dīn
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/569
      for:
        - name
        - author
    - work: idah
      at: 1/103
      for:
        - name
        - author
    - work: kahhala
      at: 13/268
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durar-al-najafiyya
  name:
    ar: الدرر النجفية من الملتقطات اليوسفية
    en: al-Durar al-Najafiyya min al-Multaqatat al-Yusufiyya
    translit: al-Durar al-Najafīyah min al-multaqaṭāt al-Yūsufīyah
  genres:
    - jafari-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/569
      for:
        - name
        - author
    - work: idah
      at: 1/470
      for:
        - name
        - author
    - work: kahhala
      at: 13/268
      for:
        - name
        - author
  review:
    status: model-labelled
