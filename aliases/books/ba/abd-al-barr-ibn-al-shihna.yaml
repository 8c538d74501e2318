- id: al-ishara-wa-al-ramz
  name:
    ar: الإشارة والرمز إلى تحقيق الوقاية وشرح الكنز
    en: al-Ishara wa-l-Ramz ila Tahqiq al-Wiqaya wa-Sharh al-Kanz
    translit: al-Ishārah wa-al-ramz ilá taḥqīq al-Wiqāyah wa-sharḥ al-Kanz
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 1/97
      for:
        - author
      says:
        name: الإشارة والرمز إلى تحقيق الوقاية وفتح الكنز
    - work: hadiyya
      at: 1/498
      for:
        - name
        - author
    - work: kahhala
      at: 5/77
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-dhakhair-al-ashrafiyya
  name:
    ar: الذخائر الأشرفية في ألغاز الحنفية
    en: al-Dhakha'ir al-Ashrafiyya fi Alghaz al-Hanafiyya
    translit: al-Dhakhāʼir al-Ashrafīyah fī alghāz al-Ḥanafīyah
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 1/821
      for:
        - name
        - author
    - work: hadiyya
      at: 1/498
      for:
        - name
        - author
    - work: kahhala
      at: 5/77
      for:
        - name
        - author
    - work: tdv
      at: ibnus-sihne-seriyyuddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: uqud-al-laali-wa-al-marjan
  name:
    ar: عقود اللآلي والمرجان فيما يتعلق بفوائد القرآن
    en: Uqud al-La'ali wa-l-Marjan fima Yata'allaq bi-Fawa'id al-Qur'an
    translit: ʻUqūd al-laʼālī wa-al-marjān fīmā yataʻallaq bi-fawāʼid al-Qurʼān
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/498
      for:
        - author
      says:
        name: عقود اللآلي والمرجان بما يتعلق بفوائد القرآن
    - work: idah
      at: 2/115
      for:
        - author
      says:
        name: عقود اللآلى والمرجان بما يتعلق بفوائد القرآن
    - work: kahhala
      at: 5/77
      for:
        - name
        - author
    - work: tdv
      at: ibnus-sihne-seriyyuddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahsil-al-tariq
  name:
    ar: تحصيل الطريق إلى تسهيل الطريق
    en: Tahsil al-Tariq ila Tashil al-Tariq
    translit: Taḥṣīl al-ṭarīq ilá tashīl al-ṭarīq
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 1/359
      for:
        - name
        - author
    - work: hadiyya
      at: 1/498
      for:
        - name
        - author
    - work: tdv
      at: ibnus-sihne-seriyyuddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zahr-al-rawd-fi-masalat-al-hawd
  name:
    ar: زهر الروض في مسألة الحوض
    en: Zahr al-Rawd fi Mas'alat al-Hawd
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/498
      for:
        - name
        - author
    - work: kashf
      at: 2/960
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tafsil-iqd-al-faraid-bi-takmil-qayd-al-sharaid
  name:
    ar: تفصيل عقد الفرائد بتكميل قيد الشرائد
    en: Tafsil Iqd al-Fara'id bi-Takmil Qayd al-Shara'id
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/498
      for:
        - name
        - author
    - work: idah
      at: 1/311
      for:
        - name
        - author
  review:
    status: model-labelled
