- id: al-ziyada-wa-al-ihsan
  name:
    ar: الزيادة والإحسان في علوم القرآن
    en: al-Ziyada wa-l-Ihsan
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 150960
      publisher: جامعة الشارقة
      year: 1427
      volumes: 9
  ids:
    openiti: 1150IbnCaqila.Ziyada
  sources:
    - work: hadiyya
      at: 2/323
      for:
        - author
    - work: kahhala
      at: 8/264
      for:
        - author
  review:
    status: model-labelled

- id: al-fawaid-al-jalila-fi-musalsalat-ibn-aqila
  name:
    ar: الفوائد الجليلة في مسلسلات ابن عقيلة
    en: al-Fawa'id al-Jalila fi Musalsalat Ibn Aqila
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 10758
      editor: محمد رضا
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1421/2000
  ids:
    openiti: 1150IbnCaqila.FawaidJalila
  sources:
    - work: idah
      at: 2/204
      for:
        - author
    - work: hadiyya
      at: 2/323
      for:
        - author
    - work: kahhala
      at: 8/264
      for:
        - author
    - work: zirikli
      at: محمد عقيلة
      for:
        - author
  review:
    status: model-labelled

- id: fiqh-al-qulub-wa-miraj-al-ghuyub
  name:
    ar: فقه القلوب ومعراج الغيوب
    en: Fiqh al-Qulub wa-Mi'raj al-Ghuyub
    translit: Fiqh al-qulūb wa-miʻrāj al-ghuyūb
  genres:
    - sufism
  prominence: 2
  sources:
    - work: zirikli
      at: محمد عقيلة
      for:
        - name
        - author
    - work: fihrist
      at: work_2364
      for:
        - name
        - author
  review:
    status: model-labelled

- id: iqd-al-jawahir
  name:
    ar: عقد الجواهر في سلاسل الأكابر
    en: Iqd al-Jawahir fi Salasil al-Akabir
    translit: ʻIqd al-jawāhir fī salāsil al-akābir
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/323
      for:
        - name
        - author
    - work: idah
      at: 2/106
      for:
        - name
        - author
    - work: zirikli
      at: محمد عقيلة
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nuskhat-al-wujud
  name:
    ar: نسخة الوجود في الإخبار عن حال الموجود
    en: Nuskhat al-Wujud fi al-Ikhbar an Hal al-Mawjud
    translit: Nuskhat al-wujūd fī al-ikhbār ʻan ḥāl al-mawjūd
  genres:
    - history
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/323
      for:
        - name
        - author
    - work: zirikli
      at: محمد عقيلة
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hadiyyat-al-khallaq
  name:
    ar: هدية الخلاق إلى الصوفية في سائر الآفاق
    en: Hadiyyat al-Khallaq ila al-Sufiyya fi Sa'ir al-Afaq
    translit: Hadīyat al-Khallāq ilá al-Ṣūfīyah fī sāʼir al-āfāq
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/323
      for:
        - name
        - author
    - work: idah
      at: 2/726
      for:
        - name
        - author
    - work: kahhala
      at: 8/264
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sirr-al-asra-fi-mana-subhana-alladhi-asra
  name:
    ar: السر الأسرى في معنى سبحان الذي أسرى
    en: al-Sirr al-Asra fi Ma'na Subhana alladhi Asra
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/323
      for:
        - author
    - work: idah
      at: 2/9
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qurrat-al-ayn-fi-bayan-wird-al-khamis-wa-l-ithnayn
  name:
    ar: قرة العين في بيان ورد الخميس والاثنين
    en: Qurrat al-Ayn fi Bayan Wird al-Khamis wa-l-Ithnayn
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/323
      for:
        - author
      says:
        name: قرة العين في بيان ورد الخمسين والاثنين
    - work: idah
      at: 2/224
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kathib-al-anwar-fi-dhikr-allah-al-aziz-al-jabbar
  name:
    ar: كثيب الأنوار في ذكر الله العزيز الجبار
    en: Kathib al-Anwar fi Dhikr Allah al-Aziz al-Jabbar
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/323
      for:
        - name
        - author
    - work: idah
      at: 2/352
      for:
        - name
        - author
  review:
    status: model-labelled
