- id: al-risala-al-nuriyya-li-aq-shams-al-din
  name:
    ar: الرسالة النورية لآق شمس الدين
    en: al-Risala al-Nuriyya li-Aq Shams al-Din
    translit: al-Risālah al-nūrīyah li-Āq Shams al-Dīn
  genres:
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: aksemseddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: daf-matain-al-sufiyya
  name:
    ar: دفع مطاعن الصوفية
    en: Daf Mata'in al-Sufiyya
    translit: Dafʻ maṭāʻin al-Ṣūfīyah
  genres:
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: aksemseddin
      for:
        - name
        - author
  review:
    status: model-labelled
