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
        - name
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
