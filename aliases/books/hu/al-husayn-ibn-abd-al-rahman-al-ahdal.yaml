- id: kashf-al-ghita
  name:
    ar: كشف الغطاء عن حقائق التوحيد وعقائد الموحدين
    en: Kashf al-Ghita an Haqa'iq al-Tawhid wa-Aqa'id al-Muwahhidin
    translit: Kashf al-ghiṭāʼ ʻan ḥaqāʼiq al-tawḥīd wa-ʻaqāʼid al-muwaḥḥidīn
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/316
      for:
        - name
        - author
    - work: idah
      at: 2/362
      for:
        - name
        - author
    - work: kahhala
      at: 4/15
      for:
        - name
        - author
    - work: tdv
      at: ibnul-ehdel
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghirbal-al-zaman-al-ahdal
  name:
    ar: غربال الزمان
    en: Ghirbal al-Zaman
    translit: Ghirbāl al-zamān
  genres:
    - history
  prominence: 2
  relations:
    abridgement-of:
      - mirat-al-jinan
  sources:
    - work: hadiyya
      at: 1/315
      for:
        - name
        - author
    - work: idah
      at: 2/143
      for:
        - name
        - author
    - work: kahhala
      at: 4/15
      for:
        - name
        - author
    - work: tdv
      at: ibnul-ehdel
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-luma-al-muqnia
  name:
    ar: اللمعة المقنعة في ذكر الفرق المبتدعة
    en: al-Lum'a al-Muqni'a fi Dhikr al-Firaq al-Mubtadi'a
    translit: al-Lumʻah al-muqniʻah fī dhikr al-firaq al-mubtadiʻah
  genres:
    - sects
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/316
      for:
        - name
        - author
    - work: idah
      at: 2/412
      for:
        - author
    - work: kahhala
      at: 4/15
      for:
        - author
    - work: tdv
      at: ibnul-ehdel
      for:
        - name
        - author
  review:
    status: model-labelled

- id: miftah-al-qari-li-jami-al-bukhari
  name:
    ar: مفتاح القاري لجامع البخاري
    en: Miftah al-Qari li-Jami al-Bukhari
  genres:
    - hadith-commentary
  prominence: 1
  relations:
    commentary-on:
      - sahih-al-bukhari
  sources:
    - work: kahhala
      at: 4/15
      for:
        - name
        - author
    - work: idah
      at: 2/527
      for:
        - name
        - author
    - work: tdv
      at: ibnul-ehdel
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mutrib-li-l-samiin-fi-mukhtasar-rawd-al-rayahin
  name:
    ar: المطرب للسامعين في مختصر روض الرياحين
    en: al-Mutrib li-l-Sami'in fi Mukhtasar Rawd al-Rayahin
  genres:
    - sufism
  prominence: 1
  relations:
    abridgement-of:
      - rawd-al-rayahin
  sources:
    - work: kahhala
      at: 4/15
      for:
        - name
        - author
    - work: hadiyya
      at: 1/316
      for:
        - name
        - author
    - work: idah
      at: 2/498
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-zaman-fi-ayan-ahl-al-yaman
  name:
    ar: تحفة الزمن في أعيان أهل اليمن
    en: Tuhfat al-Zaman fi A'yan Ahl al-Yaman
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/315
      for:
        - name
        - author
    - work: kashf
      at: 1/366
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bahir-fi-manaqib-al-shaykh-abd-al-qadir
  name:
    ar: الباهر في مناقب الشيخ عبد القادر
    en: al-Bahir fi Manaqib al-Shaykh Abd al-Qadir
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/315
      for:
        - name
        - author
    - work: idah
      at: 1/163
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-al-muntasir
  name:
    ar: القول المنتصر على الدعاوى الفارغة بحياة أبي العباس الخضر
    en: al-Qawl al-Muntasir ala al-Da'awa al-Farigha bi-Hayat Abi al-Abbas al-Khadir
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/316
      for:
        - name
        - author
    - work: idah
      at: 2/255
      for:
        - name
        - author
  review:
    status: model-labelled
