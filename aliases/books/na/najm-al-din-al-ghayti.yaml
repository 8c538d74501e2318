- id: al-ibtihaj-bi-al-kalam
  name:
    ar: الابتهاج بالكلام على الإسراء والمعراج
    en: al-Ibtihaj bi-l-Kalam ala al-Isra wa-l-Mi'raj
    translit: al-Ibtihāj bi-al-kalām ʻalá al-isrāʼ wa-al-miʻrāj
  genres:
    - sira
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/252
      for:
        - name
        - author
    - work: idah
      at: 2/261
      for:
        - name
        - author
    - work: kahhala
      at: 8/293
      for:
        - name
        - author
    - work: fihrist
      at: work_7662
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tayidat-al-aliyya
  name:
    ar: التأييدات العلية للأوقاف المصرية
    en: al-Ta'yidat al-Aliyya li-l-Awqaf al-Misriyya
    translit: al-Taʼyīdāt al-ʻalīyah lil-awqāf al-Miṣrīyah
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 1/336
      for:
        - name
        - author
    - work: hadiyya
      at: 2/253
      for:
        - name
        - author
    - work: kahhala
      at: 8/293
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-al-qawim-fi-iqta-tamim
  name:
    ar: القول القويم في إقطاع تميم
    en: al-Qawl al-Qawim fi Iqta Tamim
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 8/293
      for:
        - name
        - author
    - work: hadiyya
      at: 2/253
      for:
        - name
        - author
    - work: idah
      at: 2/251
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bahjat-al-samiin-wa-l-nazirin
  name:
    ar: بهجة السامعين والناظرين بمولد سيد الأولين والآخرين
    en: Bahjat al-Sami'in wa-l-Nazirin bi-Mawlid Sayyid al-Awwalin wa-l-Akhirin
  genres:
    - sira
  prominence: 1
  sources:
    - work: kahhala
      at: 8/293
      for:
        - name
        - author
    - work: hadiyya
      at: 2/253
      for:
        - name
        - author
    - work: idah
      at: 1/201
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ajwiba-al-mufida-an-al-asila-al-adida
  name:
    ar: الأجوبة المفيدة عن الأسئلة العديدة
    en: al-Ajwiba al-Mufida an al-As'ila al-Adida
  genres:
    - fatwas
  prominence: 1
  sources:
    - work: kahhala
      at: 8/293
      for:
        - author
    - work: hadiyya
      at: 2/253
      for:
        - name
        - author
    - work: idah
      at: 1/29
      for:
        - name
        - author
  review:
    status: model-labelled

- id: asbab-al-najah-fi-adab-al-nikah
  name:
    ar: أسباب النجاح في آداب النكاح
    en: Asbab al-Najah fi Adab al-Nikah
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/253
      for:
        - name
        - author
    - work: idah
      at: 1/69
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mawahib-al-karim-al-mannan
  name:
    ar: مواهب الكريم المنان في الكلام على ليلة النصف من شعبان وفاتحة سورة الدخان
    en: Mawahib al-Karim al-Mannan fi al-Kalam ala Laylat al-Nisf min Sha'ban wa-Fatihat Surat al-Dukhan
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/253
      for:
        - name
        - author
    - work: idah
      at: 2/602
      for:
        - name
        - author
  review:
    status: model-labelled
