- id: risala-fi-ithbat-al-wajib-li-sadr-al-din-al-dashtaki
  name:
    ar: رسالة في إثبات الواجب لصدر الدين الدشتكي
    en: Risala fi Ithbat al-Wajib li-Sadr al-Din al-Dashtaki
    translit: Risālah fī ithbāt al-wājib li-Ṣadr al-Dīn al-Dashtakī
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: tdv
      at: desteki-sadreddin
      for:
        - name
        - author
  review:
    status: model-labelled
