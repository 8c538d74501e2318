- id: iraat-al-daqaiq
  name:
    ar: إراءة الدقائق في شرح مرآة الحقائق
    en: Ira'at al-Daqa'iq fi Sharh Mir'at al-Haqa'iq
    translit: Irāʼat al-daqāʼiq fī sharḥ Mirʼāt al-ḥaqāʼiq
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/425
      for:
        - name
        - author
    - work: idah
      at: 1/53
      for:
        - name
        - author
    - work: kahhala
      at: 5/16
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bab-al-wahda
  name:
    ar: باب الوحدة
    en: Bab al-Wahda
    translit: Bāb al-waḥdah
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/425
      for:
        - name
        - author
    - work: idah
      at: 1/161
      for:
        - name
        - author
    - work: kahhala
      at: 5/16
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ma-la-yasa-al-murid-tarkuhu-kull-yawm
  name:
    ar: ما لا يسع المريد تركه كل يوم من سنن القوم
    en: Ma la Yasa al-Murid Tarkuhu Kull Yawm min Sunan al-Qawm
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/425
      for:
        - name
        - author
    - work: idah
      at: 2/420
      for:
        - name
        - author
  review:
    status: model-labelled
