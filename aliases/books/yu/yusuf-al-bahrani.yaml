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
        - author
  review:
    status: model-labelled

- id: salasil-al-hadid-fi-taqyid-ibn-abi-al-hadid
  name:
    ar: سلاسل الحديد في تقييد ابن أبي الحديد
    en: Salasil al-Hadid fi Taqyid Ibn Abi al-Hadid
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/569
      for:
        - author
    - work: idah
      at: 2/20
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tadaruk-al-madarik
  name:
    ar: تدارك المدارك
    en: Tadaruk al-Madarik
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/569
      for:
        - name
        - author
    - work: idah
      at: 1/270
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sawarim-al-qasima-li-l-jamiin-bayna-wuld-fatima
  name:
    ar: الصوارم القاصمة للجامعين بين ولد فاطمة
    en: al-Sawarim al-Qasima li-l-Jami'in bayna Wuld Fatima
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/569
      for:
        - name
        - author
    - work: idah
      at: 2/71
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qatiat-al-qal-wa-l-qil-fi-najasat-al-ma-al-qalil
  name:
    ar: قاطعة القال والقيل في نجاسة الماء القليل
    en: Qati'at al-Qal wa-l-Qil fi Najasat al-Ma al-Qalil
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/569
      for:
        - name
        - author
    - work: idah
      at: 2/218
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-qina-an-sarih-al-dalil
  name:
    ar: كشف القناع عن صريح الدليل
    en: Kashf al-Qina an Sarih al-Dalil
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/569
      for:
        - name
        - author
    - work: idah
      at: 2/364
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-laali-al-zawahir-fi-tatimmat-iqd-al-jawahir
  name:
    ar: اللآلي الزواهر في تتمة عقد الجواهر
    en: al-La'ali al-Zawahir fi Tatimmat Iqd al-Jawahir
  genres:
    - jafari-fiqh
  prominence: 1
  relations:
    continuation-of:
      - iqd-al-jawahir-al-nuraniyya
  sources:
    - work: hadiyya
      at: 2/569
      for:
        - name
        - author
    - work: idah
      at: 2/396
      for:
        - name
        - author
  review:
    status: model-labelled

- id: miraj-al-nabih-fi-sharh-man-la-yahduruhu-al-faqih
  name:
    ar: معراج النبيه في شرح من لا يحضره الفقيه
    en: Mi'raj al-Nabih fi Sharh Man la Yahduruhu al-Faqih
  genres:
    - hadith-commentary
  prominence: 1
  relations:
    commentary-on:
      - man-la-yahduruhu-al-faqih
  sources:
    - work: hadiyya
      at: 2/569
      for:
        - name
        - author
    - work: idah
      at: 2/511
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mizan-al-tarjih
  name:
    ar: ميزان الترجيح
    en: Mizan al-Tarjih
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/569
      for:
        - name
        - author
    - work: idah
      at: 2/611
      for:
        - name
        - author
  review:
    status: model-labelled
