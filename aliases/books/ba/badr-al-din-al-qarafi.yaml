- id: bahjat-al-nufus-bayna-al-sihah-wa-al-qamus
  name:
    ar: بهجة النفوس بين الصحاح والقاموس
    en: Bahjat al-Nufus bayna al-Sihah wa-l-Qamus
    translit: Bahjat al-nufūs bayna al-Ṣiḥāḥ wa-al-Qāmūs
  genres:
    - dictionaries
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/263
      for:
        - name
        - author
    - work: idah
      at: 1/204
      for:
        - name
        - author
    - work: kahhala
      at: 12/108
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahqiq-al-ibana
  name:
    ar: تحقيق الإبانة في صحة إسقاط ما لم يجب من الحضانة
    en: Tahqiq al-Ibana fi Sihhat Isqat ma Lam Yajib min al-Hadana
    translit: Taḥqīq al-ibānah fī ṣiḥḥat isqāṭ mā lam yajib min al-ḥaḍānah
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/263
      for:
        - name
        - author
    - work: kahhala
      at: 12/108
      for:
        - name
        - author
    - work: tdv
      at: karafi-bedreddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durar-al-munifa
  name:
    ar: الدرر المنيفة في الفراغ عن الوظيفة
    en: al-Durar al-Munifa fi al-Faragh an al-Wazifa
    translit: al-Durar al-munīfah fī al-farāgh ʻan al-waẓīfah
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/263
      for:
        - author
    - work: idah
      at: 1/470
      for:
        - name
        - author
    - work: tdv
      at: karafi-bedreddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tawshih-al-dibaj-wa-hilyat-al-ibtihaj
  name:
    ar: توشيح الديباج وحلية الابتهاج
    en: Tawshih al-Dibaj wa-Hilyat al-Ibtihaj
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - توشيح الديباج
  relations:
    continuation-of:
      - al-dibaj-al-mudhhab
  sources:
    - work: hadiyya
      at: 2/263
      for:
        - name
        - author
    - work: kahhala
      at: 11/150
      for:
        - name
        - author
    - work: idah
      at: 1/337
      for:
        - name
        - author
    - work: tdv
      at: karafi-bedreddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tahrir-al-farid-fi-tahqiq-al-tawkid-wa-l-takid
  name:
    ar: التحرير الفريد في تحقيق التوكيد والتأكيد
    en: al-Tahrir al-Farid fi Tahqiq al-Tawkid wa-l-Ta'kid
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/263
      for:
        - name
        - author
    - work: kahhala
      at: 11/150
      for:
        - name
        - author
    - work: kashf
      at: 1/358
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ata-al-jalil-fi-sharh-mukhtasar-al-shaykh-khalil
  name:
    ar: عطاء الجليل في شرح مختصر الشيخ خليل
    en: Ata al-Jalil fi Sharh Mukhtasar al-Shaykh Khalil
  genres:
    - maliki-fiqh
  prominence: 1
  relations:
    commentary-on:
      - mukhtasar-khalil
  sources:
    - work: kahhala
      at: 12/108
      for:
        - name
        - author
    - work: hadiyya
      at: 2/263
      for:
        - author
      says:
        name: عطاء الجليل في شرح مختصر الخليل
    - work: idah
      at: 2/102
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-al-manus-bi-tahrir-ma-fi-al-qamus
  name:
    ar: القول المأنوس بتحرير ما في القاموس
    en: al-Qawl al-Ma'nus bi-Tahrir Ma fi al-Qamus
  genres:
    - dictionaries
  prominence: 1
  relations:
    gloss-on:
      - al-qamus-al-muhit
  sources:
    - work: hadiyya
      at: 2/263
      for:
        - name
        - author
    - work: tdv
      at: karafi-bedreddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durar-al-nafais-fi-shan-al-kanais
  name:
    ar: الدرر النفائس في شأن الكنائس
    en: al-Durar al-Nafa'is fi Sha'n al-Kana'is
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/263
      for:
        - name
        - author
    - work: idah
      at: 1/470
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ihkam-al-tahqiq-bi-ahkam-al-taliq
  name:
    ar: إحكام التحقيق بأحكام التعليق
    en: Ihkam al-Tahqiq bi-Ahkam al-Ta'liq
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/263
      for:
        - name
        - author
    - work: idah
      at: 1/34
      for:
        - name
        - author
  review:
    status: model-labelled
