- id: ma-ikhtalafat-asmauhu
  name:
    ar: ما اختلفت أسماؤه من كلام العرب
    en: Ma Ikhtalafat Asma'uhu min Kalam al-Arab
    translit: Mā ikhtalafat asmāʼuhu min kalām al-ʻArab
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/437
      for:
        - author
    - work: idah
      at: 2/326
      for:
        - author
    - work: kahhala
      at: 5/62
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-khayl-li-al-riyashi
  name:
    ar: الخيل للرياشي
    en: al-Khayl li-l-Riyashi
    translit: al-Khayl lil-Riyāshī
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/437
      for:
        - name
        - author
    - work: idah
      at: 2/294
      for:
        - name
        - author
    - work: kahhala
      at: 5/62
      for:
        - name
        - author
  review:
    status: model-labelled
